// Distances and shortest routes in the true maze.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "maze/maze.hpp"

namespace micromouse {

inline constexpr int unreachable = -1;

/// The moves from the nearest source to each cell, by `Maze::index_of`.
std::vector<int> distances_from(const Maze& maze, std::span<const Cell> sources);

/// The fewest moves from the start to a goal. Given `allowed`, a flag for each lattice point, only through those
/// sides.
std::optional<int> shortest_moves(const Maze& maze, std::span<const bool> allowed = {});

/// The cells of a shortest route, the start first. It is empty if there is none.
std::vector<Cell> shortest_route(const Maze& maze);

/// Figures for the part of the maze that the start can reach.
struct MazeFigures {
    std::optional<int> shortest_moves;
    int reachable_cells = 0;
    int passages = 0;
    int loops = 0;      ///< How many passages could be closed with every cell still in reach.
    int dead_ends = 0;  ///< Cells with three walls, other than the start and the goals.
};

MazeFigures measure(const Maze& maze);

}  // namespace micromouse
