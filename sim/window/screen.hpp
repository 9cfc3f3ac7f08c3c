// The SFML window with Dear ImGui on it. Everything is drawn into ImGui's lists, and SFML paints those.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "draw/canvas.hpp"

struct ImFont;

namespace micromouse {

struct Key {
    // Letters, digits and punctuation are their own lower-case characters.
    enum Special : int { left = 256, right, up, down, home, end, enter, escape, backspace };

    int code = 0;
    bool control = false;
    bool shift = false;
};

class Screen {
  public:
    /// Throws an InputError if there is no display.
    Screen();
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    struct Input {
        bool any = false;
        bool close = false;
    };

    /// Passes input to ImGui, and keys to `on_key` unless text is being typed.
    Input poll(const std::function<void(Key)>& on_key);

    /// Returns the whole window's area.
    Box begin_frame(double elapsed_seconds);
    void end_frame();

    void set_title(const std::string& title);

    /// How much larger than usual everything is drawn. It follows the window's size.
    [[nodiscard]] float scale() const;

    /// The font that was made at the nearest size, and the height to draw it at for a size in pixels to the em.
    [[nodiscard]] std::pair<ImFont*, float> font(float size, bool bold) const;

    /// Draws pixels, the top row first, stretched over a box of the current ImGui window.
    void draw_image(Box box, int width, std::span<const Ink> pixels);

  private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace micromouse
