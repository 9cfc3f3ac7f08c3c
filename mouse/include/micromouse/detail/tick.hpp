// The length of the tick in which races are timed.
#pragma once

#include <algorithm>

#include "../robot.hpp"

namespace micromouse::detail {

/// There is a tick for each class of robot. The class depends only on the cell and the acceleration, which every
/// race uses, so no other figure can change how a time is rounded.
///
/// Any values of about this size would work. These ones are fixed because every stored time is a multiple of one.
constexpr float standard_tick_seconds(const Robot& robot) {
    constexpr float half_size_tick = 5.06003162e-05F;
    constexpr float classic_tick = 6.93776819e-05F;
    constexpr float quick_classic_tick = 2.47835742e-05F;

    constexpr float classic_cell_mm = 180;
    constexpr float smallest_classic_cell_mm = 150;
    constexpr float quick_acceleration_mm_s2 = 6000;

    if (robot.cell_mm < smallest_classic_cell_mm) return half_size_tick;
    const float tick = robot.acceleration_mm_s2 < quick_acceleration_mm_s2 ? classic_tick : quick_classic_tick;
    return tick * std::max(robot.cell_mm / classic_cell_mm, 1.0F);  // So that a slow run through huge cells fits.
}

}  // namespace micromouse::detail
