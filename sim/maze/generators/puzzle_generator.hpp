// Puzzle mazes, after the program Mazeing: one path between any two cells, in at the top and out at the bottom.
#pragma once

#include <cstdint>
#include <optional>

#include "maze/maze.hpp"

namespace micromouse {

struct PuzzleOptions {
    int width = 20;
    int height = 20;
    std::uint64_t seed = 1;

    /// The least share of the cells, from 0 to 1, that the solution must cover. The default suits the size.
    std::optional<double> min_path{};
};

Maze generate_puzzle(const PuzzleOptions& options);

}  // namespace micromouse
