// Mazes like those of real contests. Each passes every rule.
#pragma once

#include <cstdint>

#include "maze/maze.hpp"

namespace micromouse {

/// 16x16 is classic. Any other size, from 6x6 to 32x32, is half-size.
struct ContestOptions {
    int width = 16;
    int height = 16;
    std::uint64_t seed = 1;
};

Maze generate_contest(const ContestOptions& options);

}  // namespace micromouse
