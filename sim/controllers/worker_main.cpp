// micromouse-worker: the process in which users' C++ controllers run. worker_channel.hpp describes its protocol.
//
//   micromouse-worker LIBRARY              runs jobs for the simulator
//   micromouse-worker LIBRARY debug JOB    runs one job from a file, in this very process, for a debugger
//   micromouse-worker LIBRARY serve JOB    speaks the mms protocol on stdin and stdout, with the job's seed and
//   robot
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <utility>

#include "base/error.hpp"
#include "controllers/serve.hpp"
#include "controllers/worker_channel.hpp"
#include "engine/referee_mouse.hpp"

namespace micromouse {
namespace {

constexpr int shared_descriptor = 3;

/// The pipes to the host. The controller's own stdin is empty, and its stdout joins its stderr in the log.
struct Pipes {
    int in = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 10);
    int out = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 10);

    Pipes() {
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(STDERR_FILENO, STDOUT_FILENO);
        (void)std::setvbuf(stdout, nullptr, _IOLBF, 0);
    }

    void send(char byte) const {
        if (write(out, &byte, 1) != 1) _exit(1);
    }
    void await(char byte) const {
        for (char got = 0; got != byte;) {
            if (read(in, &got, 1) != 1) _exit(0);
        }
    }
};

/// Hands events to the host whenever the box is full, the window is waiting, or there is log to keep in step with.
class Mailbox final : public Listener {
  public:
    Mailbox(WorkerChannel& channel, const Pipes& pipes)
        : channel_(channel), pipes_(pipes), interest_(channel.interest) {}

    [[nodiscard]] Interest interest() const override { return interest_; }
    bool take_reset() override { return std::exchange(channel_.reset_pressed, false); }

    void on_event(const Event& event) override {
        if (event.kind == Event::Kind::enter || interest_ == Interest::none)
            return;  // The host's referee makes its own.
        channel_.events[count_] = event;
        std::atomic_signal_fence(std::memory_order_release);  // The event is whole before it is counted.
        channel_.event_count = ++count_;
        const bool moved = event.kind == Event::Kind::move && interest_ >= Interest::everything;
        if (count_ < channel_.events.size() && !(moved && (interest_ == Interest::live || has_printed()))) return;
        pipes_.send(signal_byte::events_ready);
        pipes_.await(signal_byte::events_taken);
        count_ = 0;
    }

  private:
    static bool has_printed() {
        int unread = 0;
        return ioctl(STDERR_FILENO, FIONREAD, &unread) == 0 && unread > 0;
    }

    WorkerChannel& channel_;
    const Pipes& pipes_;
    Interest interest_;
    std::uint32_t count_ = 0;
};

Drive load(const char* library) {
    void* const handle = dlopen(library, RTLD_NOW);
    void* const symbol = handle == nullptr ? nullptr : dlsym(handle, drive_symbol);
    if (symbol == nullptr) fail("cannot load the controller: {}", dlerror());
    return reinterpret_cast<void (*)(Mouse&)>(symbol);
}

[[noreturn]] void run_job(const char* library, WorkerChannel& channel, const Pipes& pipes) {
    const Maze maze = channel.maze();
    Mailbox mailbox(channel, pipes);
    Referee referee(maze, channel.run_setup(), &mailbox, channel.ledger(maze));
    // The process ends here and now, so a controller that catches everything cannot keep the run going.
    const auto end = [&](const Ending& ending) {
        referee.flush_notes();
        channel.message[ending.message.copy(channel.message.data(), channel.message.size() - 1)] = '\0';
        channel.ending = ending.kind;
        channel.ended = true;
        (void)std::fflush(nullptr);
        if (ending.kind == Ended::finished || ending.kind == Ended::no_route)
            std::exit(0);  // Its globals close its files.
        _exit(0);
    };
    try {
        end(drive_referee(load(library), referee, end));
    } catch (const std::exception& error) {
        end({Ended::controller_failed, fmt::format("threw an exception (\"{:.400}\")", error.what())});
    } catch (...) {
        end({Ended::controller_failed, "threw an exception that is not a std::exception"});
    }
    _exit(1);
}

[[noreturn]] void run_jobs(const char* library) {
    WorkerChannel& channel = *WorkerChannel::map(shared_descriptor);
    close(shared_descriptor);
    const Pipes pipes;
    while (true) {
        pipes.await(signal_byte::run);
        const int id = fork();
        if (id < 0) fail("cannot fork: {}", std::generic_category().message(errno));
        if (id == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            run_job(library, channel, pipes);
        }
        waitpid(id, &channel.wait_status, 0);
        pipes.send(signal_byte::done);
    }
}

void run_alone(const char* library, std::string_view mode, const char* job) {
    const WorkerChannel& channel = *WorkerChannel::map(open(job, O_RDWR | O_CLOEXEC));
    if (mode == "serve") {
        unlink(job);
        return serve([&](Mouse& mouse) { load(library)(mouse); }, channel.setup.seed, channel.setup.robot);
    }
    const Maze maze = channel.maze();
    Referee referee(maze, channel.run_setup());
    fmt::print(stderr, "{}\n", referee.finish(drive_referee(load(library), referee)).ending.message);
}

}  // namespace
}  // namespace micromouse

int main(int count, char** arguments) {
    using namespace micromouse;
    try {
        if (count == 2) run_jobs(arguments[1]);
        if (count != 4) fail("this program is started by micromouse");
        run_alone(arguments[1], arguments[2], arguments[3]);
        return 0;
    } catch (const InputError& error) {
        (void)std::fprintf(stderr, "micromouse-worker: %s\n", error.what());
        return 2;
    }
}
