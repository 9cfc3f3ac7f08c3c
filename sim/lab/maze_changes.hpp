// Small random changes to a classic contest maze that keep it within every rule.
#pragma once

#include <functional>

#include <micromouse/random.hpp>

#include "maze/maze.hpp"

namespace micromouse {

/// It keeps every rule, and its start opens to the north, as in real contests and as mms programs expect.
bool is_legal(const Maze& maze);

/// Adds, removes or moves a few walls.
Maze mutate(const Maze& maze, Random& random);

/// Makes so many changes, and keeps each that does not lower `measure`.
Maze climb(Maze maze, Random& random, int steps, const std::function<int(const Maze&)>& measure);

/// Measures of a maze that overflow what teams reserve for them.
int route_length(const Maze& maze);
int longest_distance(const Maze& maze);
int junctions_on_route(const Maze& maze);
int corners_on_route(const Maze& maze);
int openness(const Maze& maze);

/// Measures of how a textbook flood-fill mouse fares: the largest distance that it ever stands on, the widest wave
/// of any of its floods, and its moves.
int deepest_trap(const Maze& maze);
int widest_wavefront(const Maze& maze);
int textbook_moves(const Maze& maze);

int inner_walls(const Maze& maze);

}  // namespace micromouse
