// Watches over a controller's process, and words what went wrong with it.
#pragma once

#include <chrono>
#include <string>

#include "controllers/controller.hpp"

namespace micromouse {

class Watchdog {
  public:
    /// How long to wait on a child before looking at it again.
    static constexpr std::chrono::milliseconds period{25};

    /// A controller that has hung once is not waited on for so long again, or a tournament would take hours.
    static constexpr Seconds patience_after_a_hang{2};

    /// `what` is a sentence about the process, for failures. `patience` is how long it may go without a sign of
    /// life.
    Watchdog(Process& child, std::string what, Seconds patience)
        : child_(child), what_(std::move(what)), patience_(patience) {}

    /// The mouse has moved.
    void progress();

    /// The controller has done something else that shows it to be working.
    void life();

    /// The wait just now was the listener's doing, and does not count against the controller.
    void excuse() { last_life_ = last_progress_ = now(); }

    void printed(std::string_view text);

    /// True once a period. It then has also checked for Ctrl-C.
    bool due();

    [[nodiscard]] Seconds quiet_for() const { return now() - last_life_; }

    /// How long the controller may now be quiet: `usual`, or more if it has come back from long pauses before or
    /// the user has raised the patience, but never more than that.
    [[nodiscard]] Seconds allowance(Seconds usual) const {
        const double raised = std::max(patience_.count() / Hosting().patience_seconds, 1.0);
        return std::min(patience_, std::max(raised * usual, 3 * longest_pause_));
    }

    /// Throws an Ending for runaway memory or output, or for silence. Less silence is allowed after the goal,
    /// unless `more_to_come`.
    void check(const Tally& tally, bool more_to_come = false) const;

    /// A failure, with the cell, the process and the end of what it printed.
    [[nodiscard]] Ending failure(std::string_view cause, const Tally& tally) const;

  private:
    Process& child_;
    std::string what_;
    Seconds patience_;
    Instant last_life_ = now();
    Instant last_check_ = last_life_;
    Instant last_progress_ = last_life_;
    Seconds longest_pause_{0};
    std::string tail_;
    std::size_t printed_since_progress_ = 0;
};

}  // namespace micromouse
