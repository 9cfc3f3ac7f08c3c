// A child process on three pipes, in a process group of its own.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/files.hpp"

namespace micromouse {

struct Command {
    std::vector<std::string> words;
    Path folder{};                           ///< Empty for the current one.
    std::vector<std::string> environment{};  ///< NAME=value, on top of the inherited variables.

    /// "`python3 Main.py` in /some/folder".
    [[nodiscard]] std::string describe() const;

    /// The program that the first word names. Refuses if there is none.
    [[nodiscard]] Path program() const;
};

/// Cuts a command line into words. Quotes of either kind group, a backslash escapes, and no shell is involved.
std::vector<std::string> split_command(std::string_view line);

class Descriptor {
  public:
    explicit Descriptor(int number = -1) : number_(number) {}
    ~Descriptor() { reset(); }
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    void reset();

  private:
    int number_;
};

struct ExitStatus {
    int code = 0;
    int signal = 0;

    static ExitStatus from_wait(int status);

    /// "exited with status 3", "was killed by SIGSEGV (segmentation fault)".
    [[nodiscard]] std::string describe() const;
    [[nodiscard]] bool ok() const { return code == 0 && signal == 0; }
};

/// It dies with the thread that started it, and its destructor ends its whole group.
class Child {
  public:
    /// `shared`, if open, becomes the child's descriptor 3. Throws an InputError if the command cannot be started.
    explicit Child(const Command& command, const Descriptor& shared = Descriptor());
    ~Child() { kill(); }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    /// What the child has written. The views last until the next `wait`.
    struct Output {
        std::string_view out;
        std::string_view err;
        bool over = false;  ///< It has exited, and there is nothing more to read.
    };

    /// Sends what has been queued, and returns as soon as there is output.
    Output wait(std::chrono::milliseconds timeout);

    /// Queues text for the child's stdin. It never blocks, even if the child never reads.
    void send(std::string_view text) { unsent_ += text; }

    void close_input() { in_.reset(); }

    /// Ends the child and its group if they are still running.
    ExitStatus kill();

    [[nodiscard]] std::int64_t resident_bytes() const;

    /// Whether it is blocked in reading, with nothing on its way to it.
    [[nodiscard]] bool awaits_input() const;

  private:
    void flush();

    int id_ = 0;
    Descriptor in_;
    Descriptor out_;
    Descriptor err_;
    Descriptor exit_watch_;
    std::string unsent_;
    std::vector<char> buffer_;
    std::optional<ExitStatus> status_;
};

struct ToolOutput {
    std::string out;
    std::string err;
};

/// Runs a compiler or a build script. If it fails, this throws an InputError with all that it printed.
ToolOutput run_tool(const Command& command);

}  // namespace micromouse
