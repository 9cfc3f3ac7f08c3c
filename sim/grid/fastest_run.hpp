// The best that a robot could do in a maze that it knew: the planner's route, as the body drives it.
#pragma once

#include <optional>
#include <vector>

#include <micromouse/robot.hpp>

#include "maze/maze.hpp"
#include "run/stretch.hpp"

namespace micromouse {

struct FastestRun {
    std::vector<Heading> route;
    double seconds = 0;             ///< From the start line to the goal line.
    double start_line_seconds = 0;  ///< From the standing start.
    std::vector<Stretch> motion;    ///< From the standing start to the stop.
};

/// "Best possible", or "Fastest race" for a robot whose single steps or spins might beat a race.
std::string_view title_of_fastest_run(const Robot& robot);

bool can_plan(const Maze& maze);

/// Nothing if there is no route. Refuses a maze that is past the planner's limit.
std::optional<FastestRun> plan_fastest_run(const Maze& maze, const Robot& robot);

/// The time of that run, or nothing if there is no route or the maze is past the limit.
std::optional<double> optimal_seconds(const Maze& maze, const Robot& robot);

}  // namespace micromouse
