#include "controllers/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "controllers/interrupt.hpp"
#include "controllers/system.hpp"

namespace micromouse {
namespace {

constexpr std::size_t pipe_bytes = 65536;

struct Pipe {
    Descriptor reader;
    Descriptor writer;

    Pipe() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            fail("cannot make a pipe: {}", std::generic_category().message(errno));
        reader = Descriptor(ends[0]);
        writer = Descriptor(ends[1]);
    }
};

std::vector<char*> pointers_to(const std::vector<std::string>& words, char* const* more = nullptr) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
    for (; more != nullptr && *more != nullptr; ++more) pointers.push_back(*more);
    pointers.push_back(nullptr);
    return pointers;
}

struct Launch {
    const char* program;
    char* const* arguments;
    char* const* variables;
    const char* folder;
    std::array<int, 4> descriptors;  ///< What becomes 0, 1, 2 and 3.
    int report;                      ///< Takes errno if the launch fails.
    int parent;
};

/// posix_spawn cannot ask for the child to die with its parent, so this does its work. It makes only system calls.
[[noreturn]] void launch_in_child(const Launch& launch) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    for (const long signal : {SIGPIPE, SIGXFSZ}) {
        const std::array<long, 4>
            by_default{};  // The kernel's own sigaction, which no sanitizer shares with the parent.
        syscall(SYS_rt_sigaction, signal, by_default.data(), nullptr, 8);
    }
    const int report = fcntl(launch.report, F_DUPFD_CLOEXEC, 4);
    std::array<int, 4> moved{};
    for (std::size_t i = 0; i < moved.size(); ++i) moved[i] = fcntl(launch.descriptors[i], F_DUPFD_CLOEXEC, 4);
    for (std::size_t i = 0; i < moved.size(); ++i) dup2(moved[i], static_cast<int>(i));
    if (getppid() == launch.parent && (*launch.folder == '\0' || chdir(launch.folder) == 0)) {
        execve(launch.program, launch.arguments, launch.variables);
    }
    const int error = errno;
    _exit(write(report, &error, sizeof error) < 0 ? 126 : 127);
}

int start(const Launch& launch) {
    // NOLINTBEGIN(*vfork*,*Vfork*): fork would copy the page tables of a process that may hold a window.
    const int id = vfork();
    if (id == 0) launch_in_child(launch);
    // NOLINTEND(*vfork*,*Vfork*)
    return id;
}

std::string_view read_some(Descriptor& pipe, char* buffer) {
    const ssize_t count = read(pipe.number(), buffer, pipe_bytes);
    if (count == 0) pipe.reset();
    return {buffer, static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

}  // namespace

std::string Command::describe() const {
    std::string line;
    for (const std::string& word : words) line.append(line.empty() ? "" : " ").append(shell_quote(word));
    std::error_code ignored;
    return fmt::format("`{}` in {}", line,
                       (folder.empty() ? std::filesystem::current_path(ignored) : folder).string());
}

Path Command::program() const {
    if (words.empty()) fail("the command is empty");
    const std::optional<Path> found = find_program(words[0], folder);
    if (found) return *found;
    const bool is_path = words[0].find('/') != std::string::npos;
    fail("cannot start {}: {} {}", describe(), words[0],
         is_path ? "does not exist" : "is not installed, or not on the PATH");
}

std::vector<std::string> split_command(std::string_view line) {
    std::vector<std::string> words;
    char quote = 0;
    bool in_word = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char letter = line[i];
        if (quote == 0 && blanks.find(letter) != std::string_view::npos) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) words.emplace_back();
        const char next = i + 1 < line.size() ? line[i + 1] : '\0';
        if (letter == '\\' && next != '\0' && (quote == 0 || (quote == '"' && (next == '"' || next == '\\')))) {
            words.back() += line[++i];
        } else if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
            quote = quote == 0 ? letter : '\0';
        } else {
            words.back() += letter;
        }
    }
    if (quote != 0) fail("the command has an unclosed quote: {}", line);
    return words;
}

void Descriptor::reset() {
    if (is_open()) close(std::exchange(number_, -1));
}

ExitStatus ExitStatus::from_wait(int status) {
    return WIFSIGNALED(status) ? ExitStatus{.signal = WTERMSIG(status)} : ExitStatus{.code = WEXITSTATUS(status)};
}

std::string ExitStatus::describe() const {
    if (signal == 0) return fmt::format("exited with status {}", code);
    constexpr std::array<std::pair<int, std::string_view>, 8> names{{{SIGSEGV, "SIGSEGV"},
                                                                     {SIGABRT, "SIGABRT"},
                                                                     {SIGFPE, "SIGFPE"},
                                                                     {SIGILL, "SIGILL"},
                                                                     {SIGBUS, "SIGBUS"},
                                                                     {SIGKILL, "SIGKILL"},
                                                                     {SIGTERM, "SIGTERM"},
                                                                     {SIGPIPE, "SIGPIPE"}}};
    const auto* const known = std::ranges::find(names, signal, &std::pair<int, std::string_view>::first);
    return fmt::format("was killed by signal {} ({}{}{})", signal, known != names.end() ? known->second : "",
                       known != names.end() ? ", " : "", lower_case(strsignal(signal)));
}

Child::Child(const Command& command, const Descriptor& shared) : buffer_(2 * pipe_bytes) {
    const Path program = command.program();
    const std::vector<char*> arguments = pointers_to(command.words);
    const std::vector<char*> variables = pointers_to(command.environment, environ);
    Pipe in;
    Pipe out;
    Pipe err;
    Pipe report;
    id_ = start({program.c_str(),
                 arguments.data(),
                 variables.data(),
                 command.folder.c_str(),
                 {in.reader.number(), out.writer.number(), err.writer.number(), shared.number()},
                 report.writer.number(),
                 getpid()});
    int error = errno;
    report.writer.reset();
    if (id_ < 0 || read(report.reader.number(), &error, sizeof error) > 0) {
        if (id_ > 0) waitpid(id_, nullptr, 0);
        fail("cannot start {}: {}", command.describe(), error_text(error));
    }
    in_ = std::move(in.writer);
    out_ = std::move(out.reader);
    err_ = std::move(err.reader);
    for (const Descriptor* own : {&in_, &out_, &err_}) fcntl(own->number(), F_SETFL, O_NONBLOCK);
    exit_watch_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
}

void Child::flush() {
    if (unsent_.empty()) return;
    const ssize_t count = in_.is_open() ? write(in_.number(), unsent_.data(), unsent_.size()) : 0;
    if (count < 0 && errno == EPIPE) in_.reset();
    unsent_.erase(0, in_.is_open() ? static_cast<std::size_t>(std::max<ssize_t>(count, 0)) : std::string::npos);
}

Child::Output Child::wait(std::chrono::milliseconds timeout) {
    flush();
    std::array<pollfd, 4> watched{{{out_.number(), POLLIN, 0},
                                   {err_.number(), POLLIN, 0},
                                   {out_.is_open() ? -1 : exit_watch_.number(), POLLIN, 0},
                                   {unsent_.empty() ? -1 : in_.number(), POLLOUT, 0}}};
    poll(watched.data(), watched.size(), status_ ? 0 : static_cast<int>(timeout.count()));
    Output output;
    if (watched[0].revents != 0) output.out = read_some(out_, buffer_.data());
    if (watched[1].revents != 0) output.err = read_some(err_, buffer_.data() + pipe_bytes);
    if (!output.out.empty() || !output.err.empty()) return output;

    // After the exit, one more round picks up anything that was written just before it.
    output.over = status_.has_value();
    siginfo_t exit{};
    if (!status_ && waitid(P_PID, static_cast<id_t>(id_), &exit, WEXITED | WNOHANG | WNOWAIT) == 0 &&
        exit.si_pid != 0)
        kill();
    return output;
}

ExitStatus Child::kill() {
    if (status_) return *status_;
    ::kill(-id_, SIGKILL);
    ::kill(id_, SIGKILL);
    int status = 0;
    while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    while (waitpid(-id_, nullptr, 0) > 0) {  // The rest of its group, which this process has adopted.
    }
    status_ = ExitStatus::from_wait(status);
    return *status_;
}

std::int64_t Child::resident_bytes() const {
    std::int64_t total = 0;
    for (const ProcessInfo& process : list_processes()) total += process.group == id_ ? process.resident_bytes : 0;
    return total;
}

bool Child::awaits_input() const {
    return unsent_.empty() && std::ranges::any_of(list_processes(), [&](const ProcessInfo& process) {
               return process.group == id_ && is_reading_pipe(process.id);
           });
}

ToolOutput run_tool(const Command& command) {
    constexpr std::size_t most_output = 1U << 20U;
    Child child(command);
    child.close_input();
    ToolOutput printed;
    for (Child::Output output; !output.over; check_interrupt()) {
        output = child.wait(std::chrono::milliseconds(50));
        if (printed.out.size() + printed.err.size() >= most_output) continue;
        printed.out += output.out;
        printed.err += output.err;
    }
    const ExitStatus status = child.kill();
    if (!status.ok())
        fail("the build failed: {} {}\n{}{}", command.words[0], status.describe(), printed.out, trim(printed.err));
    return printed;
}

}  // namespace micromouse
