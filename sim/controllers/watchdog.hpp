// Waits on a controller's process, and holds it to the limits on its memory, its output and our patience.
#pragma once

#include "controllers/failure_report.hpp"
#include "controllers/hosting.hpp"
#include "controllers/stall_detector.hpp"

namespace micromouse {

/// Where the process has passed a limit of memory or output, these throw an Ending.
class Watchdog {
  public:
    /// How long to wait on the process at a time.
    static constexpr std::chrono::milliseconds period{25};

    Watchdog(Process& process, const Hosting& hosting, FailureReport& report)
        : process_(process), clock_(hosting.clock), report_(report), stall_(Seconds(hosting.patience_seconds)) {}

    /// Only the time in here counts against the controller, so a slow listener costs it nothing.
    Process::Output wait();

    void note_life() { stall_.note_life(); }

    /// Starts the patience and the count of output again, as a move does.
    void restart_limits() {
        note_life();
        printed_since_a_move_ = 0;
    }
    void note_printed(std::string_view text);

    /// Ten times a second, this looks at the process and for Ctrl-C. In between, it gives nothing.
    std::optional<StallDetector::State> look();

    /// For a process that has ended. It catches a peak that fell between two looks.
    void check_peak(const ExitStatus& status) const { check_memory(status.peak_bytes); }

    [[nodiscard]] const StallDetector& stall() const { return stall_; }

  private:
    void check_memory(std::int64_t bytes) const;

    Process& process_;
    Instant (*clock_)();
    FailureReport& report_;
    StallDetector stall_;
    Seconds waited_{};
    Instant last_look_ = now();
    std::size_t printed_since_a_move_ = 0;
};

}  // namespace micromouse
