// Moves a second through the referee, beside the same walker and generator on a bare array of walls.
#include <micromouse/mice.hpp>

#include "../mouse/mice/exits.hpp"
#include "draw/timeline.hpp"
#include "grid/grid_mouse.hpp"
#include "maze/library.hpp"
#include "mazes.hpp"
#include "run/profile.hpp"

namespace micromouse::bench {
namespace {

void walker_on_a_bare_array(benchmark::State& state) {
    constexpr unsigned goal = 0x10;
    constexpr std::array<std::size_t, 4> strides{16, 1, std::size_t{0} - 16, std::size_t{0} - 1};
    const Maze maze = load_maze("japan-1982");
    std::array<unsigned, 256> cells{};
    for (std::size_t i = 0; i < cells.size(); ++i)
        cells[i] = maze.is_goal(maze.cell_of(i)) ? goal : maze.exits(maze.cell_of(i));
    std::int64_t moves = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        Random random(seed);
        Heading heading = Heading::north;
        for (std::size_t cell = 0; cells[cell] != goal; cell += strides[index(heading)], ++moves) {
            const unsigned back = bit(opposite(heading));
            unsigned exits = cells[cell] & ~back;
            exits |= exits == 0 ? back : 0;
            heading = mice::nth_exit[exits][static_cast<std::size_t>(random.below(count_exits(exits)))];
        }
    }
    state.counters["a move"] = time_for_each(moves);
}

void walk_through_the_referee(benchmark::State& state, const Rules* rules) {
    const Maze maze = load_maze("japan-1982");
    std::int64_t moves = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        GridRun run(maze, {.seed = seed, .rules = rules, .robot = default_profile(maze).robot});
        drive_on_grid(mice::random_walker, run);
        moves += run.tally().moves;
    }
    state.counters["a move"] = time_for_each(moves);
}

void walker_through_the_referee(benchmark::State& state) { walk_through_the_referee(state, nullptr); }
void walker_against_the_clock(benchmark::State& state) {
    walk_through_the_referee(state, &rules_named("practice"));
}

/// Jumps from one end of a million-move run to the other, which is the worst that scrubbing can do.
void scrub_a_million_moves(benchmark::State& state) {
    const Maze maze(1024, 1024);
    const Robot robot = default_profile(maze).robot;
    Timeline timeline(maze, robot, nullptr);
    GridRun run(maze, {.max_moves = 1'000'000, .robot = robot}, {&timeline});
    run.finish(drive_on_grid(mice::random_walker, run));
    for (bool at_end = true; state.KeepRunning(); at_end = !at_end) timeline.seek(at_end ? HUGE_VAL : 0);
    state.counters["moves"] = static_cast<double>(run.tally().moves);
}

BENCHMARK(walker_on_a_bare_array)->Unit(benchmark::kMicrosecond);
BENCHMARK(walker_through_the_referee)->Unit(benchmark::kMicrosecond);
BENCHMARK(walker_against_the_clock)->Unit(benchmark::kMicrosecond);
BENCHMARK(scrub_a_million_moves)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace micromouse::bench
