// Runs a controller as an mms program, on this process's stdin and stdout.
#pragma once

#include "grid/grid_mouse.hpp"

namespace micromouse {

/// It works under mms itself, and asks for the true start and goal where the simulator can give them. From here on,
/// whatever else is printed to stdout goes to stderr.
void serve(const Drive& drive, std::uint64_t seed, const Robot& robot);

}  // namespace micromouse
