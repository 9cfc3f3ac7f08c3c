// The connection to the screen.
#pragma once

namespace micromouse {

/// SFML aborts if it cannot open the display, so this tries first, and refuses if there is none. It stays open, as
/// some servers reset when the last client leaves.
class Display {
  public:
    Display();
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

  private:
    void* handle_;
};

}  // namespace micromouse
