#include "controllers/stall_detector.hpp"

#include <algorithm>

namespace micromouse {

StallDetector::State StallDetector::judge(Seconds waited, const Usage& usage) {
    if (alive_) {
        alive_ = false;
        quiet_ = {};
        waited_before_ = waited;
        usage_before_ = usage;
    }
    // Computing is counted by its time on a core. Sleeping is what is left of the time once the waits for a core
    // are taken off, but the system adds up such a wait only when it is over.
    computing_ = usage.running - usage_before_.running;
    quiet_ = std::max(quiet_, computing_);
    if (!usage.busy) quiet_ = std::max(quiet_, waited - waited_before_ - (usage.queued - usage_before_.queued));

    // One reading looks at its threads one by one, and could miss a hand-over between two. Two in a row cannot.
    const bool stuck = usage.needs_input && needed_input_;
    needed_input_ = usage.needs_input;
    if (stuck) return State::needs_input;
    return quiet_ > patience_ ? State::out_of_patience : State::working;
}

}  // namespace micromouse
