// The built-in mice. Each is an ordinary controller.
#pragma once

#include "mouse.hpp"

namespace micromouse::mice {

void random_walker(Mouse& mouse);
void blocking(Mouse& mouse);
void left_wall(Mouse& mouse);
void right_wall(Mouse& mouse);

/// The largest width or height that `flood` and `champion` can hold.
inline constexpr int solver_capacity = 64;

void flood(Mouse& mouse);
void champion(Mouse& mouse);

}  // namespace micromouse::mice
