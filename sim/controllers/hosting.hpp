// How users' controllers are run.
#pragma once

#include "base/time.hpp"

namespace micromouse {

struct Hosting {
    static constexpr double usual_patience_seconds = 10;

    /// How long a controller may do nothing new. It is the only limit that is measured by the host's clock.
    double patience_seconds = usual_patience_seconds;

    /// Gives each run a fresh copy of the controller's folder, so that runs cannot affect each other.
    bool isolate = false;

    /// The tests put a clock of their own here.
    Instant (*clock)() = now;
};

}  // namespace micromouse
