// Results go to stdout; progress and errors go to stderr.
#pragma once

#include <string_view>

#include "base/json.hpp"
#include "base/time.hpp"

namespace micromouse {

/// Throws an InputError if stdout is closed or full.
void print(std::string_view text);
void flush_output();

/// Writes to stdout.
inline JsonWriter json_output() { return JsonWriter(print); }

void print_to_stderr(std::string_view text);

/// A line on stderr, after the program's name.
void complain(std::string_view message);

/// A bar on stderr, if that is a terminal. It rubs itself out at the end.
class ProgressBar {
  public:
    ProgressBar();
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    /// Whether it is time for another `show`.
    [[nodiscard]] bool due() const { return enabled_ && now() - shown_at_ > Seconds(0.1); }
    void show(double share, std::string_view note);

  private:
    bool enabled_;
    Instant shown_at_ = now();
};

}  // namespace micromouse
