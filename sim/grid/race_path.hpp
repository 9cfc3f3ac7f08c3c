// Where a race's route takes the robot, in straights, diagonals and smooth turns.
#pragma once

#include <span>
#include <vector>

#include <micromouse/timing.hpp>

#include "maze/maze.hpp"
#include "run/stretch.hpp"

namespace micromouse {

/// Cuts a route where the robot has to stop: at the start, at a reversal, at the third corner round one post, and
/// at the first corner in or after the goal.
std::vector<std::span<const Heading>> cut_at_stops(const Maze& maze, Cell from, std::span<const Heading> route);

struct RaceStretch {
    Stretch stretch;               ///< It has no start time yet.
    std::vector<float> crossings;  ///< How far along it the robot crosses into each next cell.
};

/// The motion over one part of a route that has been cut, from a standstill to a standstill.
std::vector<RaceStretch> lay_out_race(const Timing& timing, Cell from, std::span<const Heading> route);

}  // namespace micromouse
