#include "controllers/interrupt.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "controllers/system.hpp"

namespace micromouse {
namespace {

std::atomic<int> caught{0};

void on_signal(int signal) {
    if (caught.exchange(signal) != 0 && signal == SIGINT) _exit(128 + signal);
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

ProcessGuard::ProcessGuard() {
    (void)std::signal(SIGPIPE, SIG_IGN);
    (void)std::signal(SIGXFSZ, SIG_IGN);
    (void)std::signal(SIGCHLD, SIG_DFL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

ProcessGuard::~ProcessGuard() {
    // Each orphan that is ended may leave orphans of its own. Children that were inherited from a shell, such as
    // the far end of a process substitution, are in this process's own group and are not ours to end.
    siginfo_t any{};
    for (bool more = waitid(P_ALL, 0, &any, WEXITED | WNOHANG | WNOWAIT) == 0; more;) {
        more = false;
        for (const ProcessInfo& process : list_processes()) {
            if (process.parent != getpid() || process.group == getpgrp()) continue;
            kill(process.id, SIGKILL);
            more = waitpid(process.id, nullptr, 0) > 0 || more;
        }
    }
}

}  // namespace micromouse
