// Tells a program that is waiting for Reset from one that asks about it as it works.
#pragma once

#include "controllers/stall_detector.hpp"

namespace micromouse {

class ResetWait {
  public:
    /// A program may ask for each cell of each flood. That is still far less than this.
    static constexpr int polls_of_a_wait = 5000;

    void note_poll(Seconds quiet_for) {
        ++polls_;
        quiet_at_last_poll_ = quiet_for;
    }

    /// The mouse has turned or moved, or has acknowledged a reset.
    void note_motion() {
        polls_ = 0;
        in_a_wait_ = false;
    }

    /// It has been found to be waiting.
    void note_wait() {
        polls_ = 0;
        in_a_wait_ = true;
        has_waited_before_ = true;
    }

    /// `share_of_idle_limit` is how near it has come to being ended as idle. One that senses or draws between its
    /// polls would get there before it had polled enough.
    [[nodiscard]] bool waits_by_count(double share_of_idle_limit) const {
        return polls_ >= polls_of_a_wait || (is_polling() && share_of_idle_limit > 0.5);
    }

    /// For one that has run out of patience: whether it spent that asleep, between polls that are still coming. It
    /// would take too long to count such a one out. A sleep is as long on every machine, and computing is not, so a
    /// program that polls as it computes is never taken to be waiting in this way.
    [[nodiscard]] bool waits_asleep(const StallDetector& stall) const {
        const Seconds a_third = stall.quiet_for() / 3;
        return is_polling() && quiet_at_last_poll_ > a_third && stall.computing_for() < a_third;
    }

    /// It has been found to be waiting, and has not moved since.
    [[nodiscard]] bool in_a_wait() const { return in_a_wait_; }
    [[nodiscard]] bool has_waited_before() const { return has_waited_before_; }

  private:
    [[nodiscard]] bool is_polling() const { return polls_ > 1; }

    int polls_ = 0;
    Seconds quiet_at_last_poll_{};
    bool in_a_wait_ = false;
    bool has_waited_before_ = false;
};

}  // namespace micromouse
