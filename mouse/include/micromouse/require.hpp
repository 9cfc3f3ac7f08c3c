// Preconditions. A broken one stops the controller at once, instead of letting it overrun memory or loop for ever.
//
// On a computer it throws `Misuse`, whose message the simulator shows. On a robot it traps, which needs no heap,
// I/O or exceptions. To stop the motors first, define MICROMOUSE_ON_MISUSE(message) before including any header.
#pragma once

#include <exception>

#include "detail/platform.hpp"

namespace micromouse {

class Misuse : public std::exception {
  public:
    /// The message must be a string literal.
    explicit Misuse(const char* message) : message_(message) {}
    [[nodiscard]] const char* what() const noexcept override { return message_; }

  private:
    const char* message_;
};

[[noreturn, gnu::cold]] inline void report_misuse([[maybe_unused]] const char* message) {
#if defined(MICROMOUSE_ON_MISUSE)
    MICROMOUSE_ON_MISUSE(message);
#elif MICROMOUSE_ON_COMPUTER && defined(__cpp_exceptions)
    throw Misuse(message);
#endif
    __builtin_trap();
}

/// Checked in every build.
constexpr void require(bool holds, const char* message) {
    if (!holds) report_misuse(message);
}

/// For inner loops: checked only in a build without optimisation, such as that of `run --debug`.
constexpr void require_when_debugging([[maybe_unused]] bool holds, [[maybe_unused]] const char* message) {
#if !defined(__OPTIMIZE__)
    if (!holds) report_misuse(message);
#endif
}

}  // namespace micromouse
