// The exact behaviour of the `random` mouse, from its Markov chain.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "maze/maze.hpp"

namespace micromouse {

inline constexpr int largest_exact_walk = 128;

struct ExactWalk {
    std::optional<double> expected_moves;
    std::vector<double> visits;  ///< Expected, by `Maze::index_of`. Standing in the start at first counts as one.
    std::string reason;          ///< Why there is no value.
};

ExactWalk solve_random_walk(const Maze& maze);

}  // namespace micromouse
