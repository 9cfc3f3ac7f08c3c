// Tells a program that is waiting for Reset from one that asks about it as it works, by counting its requests.
#pragma once

#include <algorithm>
#include <optional>

#include "run/outcome.hpp"

namespace micromouse {

class ResetWait {
  public:
    /// A program may ask for each cell of each flood. That is still far less than this.
    static constexpr int polls_of_a_wait = 5000;

    void note_poll() { ++polls_; }

    /// The mouse has turned or moved, or has acknowledged a reset.
    void note_motion() {
        if (!in_a_wait_) most_polls_at_work_ = std::max(most_polls_at_work_, polls_);
        polls_ = 0;
        in_a_wait_ = false;
    }

    /// It has asked more than once since it last did anything.
    [[nodiscard]] bool is_polling() const { return polls_ > 1; }

    [[nodiscard]] bool is_waiting(const Tally& tally) const {
        if (polls_ >= polls_of_a_wait) return true;
        // Back where it waited before, it need only ask clearly more often than it ever has at work.
        const bool is_back =
            first_wait_ && tally.solved() && tally.cell == first_wait_->cell && tally.moves > first_wait_->moves;
        return is_back && polls_ > 2 * most_polls_at_work_ + 2;
    }

    /// It has been found waiting, and has not moved since.
    [[nodiscard]] bool in_a_wait() const { return in_a_wait_; }
    [[nodiscard]] bool has_waited_before() const { return first_wait_.has_value(); }

    /// It was found to be waiting, so these polls were no work.
    void note_wait(const Tally& tally) {
        if (!first_wait_) first_wait_ = tally;
        polls_ = 0;
        in_a_wait_ = true;
    }

  private:
    int polls_ = 0;
    int most_polls_at_work_ = 0;
    bool in_a_wait_ = false;
    std::optional<Tally> first_wait_;
};

}  // namespace micromouse
