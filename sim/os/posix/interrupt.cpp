#include "os/interrupt.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <ctime>

#include "os/posix/proc.hpp"

namespace micromouse {
namespace {

std::atomic<int> caught{0};
std::atomic<std::time_t> caught_at{0};

/// Some programs, such as timeout(1), send one signal twice over, so only a later Ctrl-C counts as a second.
void on_signal(int signal) {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    std::time_t never = 0;
    caught_at.compare_exchange_strong(never, time.tv_sec);
    caught = signal;
    if (signal == SIGINT && time.tv_sec - caught_at > 1) _exit(128 + signal);
}

std::vector<int> children() {
    siginfo_t any{};
    const bool has_any = waitid(P_ALL, 0, &any, WEXITED | WNOHANG | WNOWAIT) == 0;
    return has_any ? children_of(getpid()) : std::vector<int>();
}

}  // namespace

void catch_interrupts() {
    struct sigaction action {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        struct sigaction before {};
        sigaction(signal, nullptr, &before);
        if (signal != SIGHUP || before.sa_handler != SIG_IGN)
            sigaction(signal, &action, nullptr);  // Respect nohup.
    }
}

int interrupt_signal() { return caught.load(std::memory_order_relaxed); }

void end_if_interrupted() {
    const int signal = interrupt_signal();
    if (signal == 0) return;
    (void)std::signal(signal, SIG_DFL);
    (void)std::raise(signal);
}

ProcessGuard::ProcessGuard() {
    (void)std::signal(SIGPIPE, SIG_IGN);
    (void)std::signal(SIGXFSZ, SIG_IGN);
    (void)std::signal(SIGCHLD, SIG_DFL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    for (const int child : children()) spared_groups_.push_back(getpgid(child));
}

ProcessGuard::~ProcessGuard() {
    for (bool more = true; more;) {  // Each orphan that is ended may leave orphans of its own.
        more = false;
        for (const int child : children()) {
            if (std::ranges::find(spared_groups_, getpgid(child)) != spared_groups_.end()) continue;
            kill(child, SIGKILL);
            more = waitpid(child, nullptr, 0) > 0 || more;
        }
    }
}

}  // namespace micromouse
