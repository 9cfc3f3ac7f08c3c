#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace micromouse {

/// A fault in what the user gave or asked for. Its message names the cause, and the program exits with status 2.
class InputError : public std::runtime_error {
  public:
    using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
    throw InputError(fmt::format(message, std::forward<Args>(args)...));
}

/// For when the computer itself cannot do its part: it is out of processes, say. That is never an InputError, so
/// that it stops the whole command, and no controller is blamed for it.
template <class... Args>
[[noreturn]] void fail_on_host(fmt::format_string<Args...> message, Args&&... args) {
    throw std::runtime_error(fmt::format(message, std::forward<Args>(args)...));
}

/// Calls `job`, and puts `subject` in front of the message of any InputError.
template <class Job>
auto about(std::string_view subject, Job&& job) {
    try {
        return job();
    } catch (const InputError& error) {
        fail("{}: {}", subject, error.what());
    }
}

}  // namespace micromouse
