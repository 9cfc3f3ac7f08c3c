// The Mouse that built-in and C++ controllers drive on the grid.
#pragma once

#include <functional>

#include <micromouse/mouse.hpp>

#include "grid/grid_run.hpp"

namespace micromouse {

using Drive = std::function<void(Mouse&)>;
using OnEarlyEnd = std::function<void(const Ending&)>;

/// Lets a controller drive until it returns or the run is ended. `on_early_end` is called before the controller is
/// unwound, and need not return.
Ending drive_on_grid(const Drive& drive, GridRun& run, const OnEarlyEnd& on_early_end = {});

}  // namespace micromouse
