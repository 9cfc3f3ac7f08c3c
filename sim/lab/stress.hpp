// Searches legal classic mazes for one that breaks a controller, or else for the one that costs it the most moves.
#pragma once

#include <functional>

#include "controllers/run_options.hpp"

namespace micromouse {

struct StressOptions {
    RunOptions run;
    double seconds = 30;
    std::optional<std::int64_t> most_tries;  ///< With one job, this makes the search repeatable.
    int jobs = 1;
};

/// What was wrong with a run.
enum class Flaw : std::uint8_t {
    none,
    crash,        ///< It reached the goal, but drove into a wall on the way.
    not_solved,   ///< It stopped of its own accord without the goal.
    ended_badly,  ///< Its ending tells how.
};

std::string_view name_of(Flaw flaw, const Outcome& outcome);

/// The outcome is the one that `run` gives on the maze.
struct StressResult {
    Maze maze;
    Outcome outcome;
    Flaw flaw = Flaw::none;
    std::int64_t moves = 0;  ///< For a program that never stops, those up to the goal.
    std::int64_t tries = 0;
    std::int64_t timed_out_runs = 0;
    int walls_before_shrinking = 0;
};

/// Gets the share of the search that is done, the tries and the most moves so far, from one thread at a time.
using StressProgress = std::function<void(double share, std::int64_t tries, std::int64_t moves)>;

/// Ctrl-C ends the search early.
StressResult stress(const Controller& controller, const StressOptions& options,
                    const StressProgress& progress = {});

}  // namespace micromouse
