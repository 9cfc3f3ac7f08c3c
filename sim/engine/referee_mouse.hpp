// The Mouse that built-in and C++ controllers drive in the simulator.
#pragma once

#include <functional>

#include <micromouse/mouse.hpp>

#include "engine/referee.hpp"

namespace micromouse {

using Drive = std::function<void(Mouse&)>;

/// Lets a controller drive until it returns or the referee ends the run. `on_early_end` is called before the
/// controller is unwound, and need not return.
Ending drive_referee(const Drive& drive, Referee& referee,
                     const std::function<void(const Ending&)>& on_early_end = {});

}  // namespace micromouse
