#pragma once

#include <benchmark/benchmark.h>

#include <vector>

#include "maze/maze.hpp"

namespace micromouse::bench {

/// The solvable mazes of a folder of ../shared/mazes or, without that, as many generated ones.
const std::vector<Maze>& classic_mazes();
const std::vector<Maze>& half_size_mazes();

/// Calls `job` with a different one of the inputs each time, since repeating one flatters branchy code. Reports the
/// mean of what it returns.
template <class Inputs, class Job>
void cycle(benchmark::State& state, const Inputs& inputs, const char* counter, Job&& job) {
    double total = 0;
    while (state.KeepRunningBatch(std::ssize(inputs))) {
        for (const auto& input : inputs) total += static_cast<double>(job(input));
    }
    state.counters[counter] = benchmark::Counter(total, benchmark::Counter::kAvgIterations);
}

/// The time for each of so many things, in all the iterations together.
inline benchmark::Counter time_for_each(std::int64_t count) {
    return {static_cast<double>(count), benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

}  // namespace micromouse::bench
