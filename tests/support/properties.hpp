// Checks that are made both on random mazes and on the public ones.
#pragma once

#include "grid/fastest_run.hpp"

namespace micromouse::test {

/// `blocking` reaches the goal, or says rightly that it cannot, within two moves a reachable passage.
void check_blocking(const Maze& maze, std::uint64_t seed);

/// `flood` proves the shortest route and goes home, with no crash. Returns its moves.
std::int64_t check_flood(const Maze& maze);

/// `champion` races the optimal route, with no crash. Returns its moves before the race.
std::int64_t check_champion(const Maze& maze, const std::string& robot);

/// The planned motion is continuous, keeps to the robot's limits, and its body clears every wall and post.
void check_motion(const Maze& maze, const Robot& robot);

}  // namespace micromouse::test
