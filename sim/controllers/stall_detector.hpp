// Decides when a controller has stopped getting anywhere. It reads no clock itself: it is given the readings.
#pragma once

#include "os/process.hpp"

namespace micromouse {

class StallDetector {
  public:
    enum class State : std::uint8_t {
        working,
        needs_input,  ///< It is waiting for a reply, and none is due. That is certain, and takes no patience.
        out_of_patience,
    };

    explicit StallDetector(Seconds patience) : patience_(patience) {}

    /// The controller has done something new, so its patience starts again.
    void note_life() { alive_ = true; }

    /// It has written something, new or not.
    void note_output() { needed_input_ = false; }

    /// `waited` is all the time so far that the simulator has spent in waiting for the controller.
    State judge(Seconds waited, const Usage& usage);

    /// Since it last did anything new, as of the last reading. Time spent waiting for a core is left out.
    [[nodiscard]] Seconds quiet_for() const { return alive_ ? Seconds::zero() : quiet_; }

    /// The part of that which it spent on a core.
    [[nodiscard]] Seconds computing_for() const { return computing_; }

  private:
    Seconds patience_;
    bool alive_ = true;
    bool needed_input_ = false;
    Seconds quiet_{};
    Seconds computing_{};

    // The readings when it last did anything new.
    Seconds waited_before_{};
    Usage usage_before_;
};

}  // namespace micromouse
