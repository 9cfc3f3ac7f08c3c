// The conditions of one run.
#pragma once

#include <cstdint>

#include "contest/rules.hpp"

namespace micromouse {

inline constexpr std::int64_t most_moves = 100'000'000;

struct RunSetup {
    std::uint64_t seed = 1;
    std::int64_t max_moves = most_moves;
    bool until_goal = false;       ///< The run ends on first reaching the goal.
    const Rules* rules = nullptr;  ///< With none, the run is not scored.
    Robot robot{};
    double misread = 0;  ///< The chance that a wall is read wrongly.
    int resets = 0;      ///< How often the mouse is lifted back to the start.
};

}  // namespace micromouse
