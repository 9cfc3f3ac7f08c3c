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

struct StressResult {
    Maze maze;
    Outcome outcome;
    std::string failure;     ///< "crash", "not-solved" or the way that the run ended. Empty if nothing failed.
    std::int64_t moves = 0;  ///< For a program that never stops, those up to the goal.
    std::int64_t tries = 0;
    int walls_before_shrinking = 0;
};

/// Gets the share of the search that is done, the tries and the most moves so far, from one thread at a time.
using StressProgress = std::function<void(double share, std::int64_t tries, std::int64_t moves)>;

/// Ctrl-C ends the search early.
StressResult stress(const Controller& controller, const StressOptions& options,
                    const StressProgress& progress = {});

}  // namespace micromouse
