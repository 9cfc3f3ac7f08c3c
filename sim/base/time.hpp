// The host's own clock. No result may depend on it, but for the end of a controller's patience.
#pragma once

#include <chrono>

namespace micromouse {

using Seconds = std::chrono::duration<double>;
using Instant = std::chrono::steady_clock::time_point;

inline Instant now() { return std::chrono::steady_clock::now(); }

}  // namespace micromouse
