// The flood, the planner and the two solvers. A textbook queue flood is the standing baseline.
#include <memory>

#include <micromouse/mice.hpp>
#include <micromouse/planner.hpp>

#include "grid/grid_mouse.hpp"
#include "maze/bitboards.hpp"
#include "mazes.hpp"
#include "run/profile.hpp"

namespace micromouse::bench {
namespace {

template <int Capacity>
struct Board {
    Passages<Capacity> open;
    CellSet<Capacity> goals;
};

template <int Capacity>
const std::vector<Maze>& mazes_for() {
    return Capacity == 16 ? classic_mazes() : half_size_mazes();
}

template <int Capacity>
std::vector<Board<Capacity>> boards() {
    std::vector<Board<Capacity>> all;
    for (const Maze& maze : mazes_for<Capacity>())
        all.push_back({passages_of<Capacity>(maze), goals_of<Capacity>(maze)});
    return all;
}

void queue_flood(benchmark::State& state) {
    struct Cells {
        std::array<std::uint8_t, 256> exits;
        std::vector<std::size_t> goals;
    };
    std::vector<Cells> inputs;
    for (const Maze& maze : classic_mazes()) {
        Cells& cells = inputs.emplace_back();
        for (std::size_t i = 0; i < cells.exits.size(); ++i)
            cells.exits[i] = static_cast<std::uint8_t>(maze.exits(maze.cell_of(i)));
        for (const Cell goal : maze.goals()) cells.goals.push_back(maze.index_of(goal));
    }
    constexpr std::array<std::size_t, 4> strides{16, 1, std::size_t{0} - 16, std::size_t{0} - 1};
    std::array<std::size_t, 256> queue{};
    std::array<std::uint8_t, 256> distances{};
    cycle(state, inputs, "distance", [&](const Cells& cells) {
        distances.fill(255);
        std::size_t tail = 0;
        for (const std::size_t goal : cells.goals) distances[queue[tail++] = goal] = 0;
        for (std::size_t head = 0; head < tail; ++head) {
            const std::size_t cell = queue[head];
            for (const Heading way : headings) {
                const std::size_t next = cell + strides[index(way)];
                if ((cells.exits[cell] & bit(way)) == 0 || distances[next] != 255) continue;
                distances[queue[tail++] = next] = static_cast<std::uint8_t>(distances[cell] + 1);
            }
        }
        return distances[0];
    });
}

template <int Capacity>
void bitboard_flood(benchmark::State& state) {
    Flood<Capacity> flood;
    cycle(state, boards<Capacity>(), "distance", [&](const Board<Capacity>& board) {
        flood.fill(board.open, board.goals);
        benchmark::DoNotOptimize(flood);
        return flood.distance({0, 0});
    });
}

template <int Capacity>
void plan(benchmark::State& state) {
    const auto planner =
        std::make_unique<Planner<Capacity>>(load_profile(Capacity == 16 ? "expert" : "half-size").robot);
    Route<Capacity> route;
    cycle(state, boards<Capacity>(), "seconds", [&](const Board<Capacity>& board) {
        planner->plan(board.open, {0, 0}, board.goals, route);
        return planner->timing().seconds(route.ticks);
    });
}

/// A whole run, with the referee. The moves are those before any race.
template <int Capacity, void (*Controller)(Mouse&)>
void explore(benchmark::State& state) {
    const RunSetup setup{.robot = load_profile(Capacity == 16 ? "expert" : "half-size").robot};
    cycle(state, mazes_for<Capacity>(), "moves", [&](const Maze& maze) {
        GridRun run(maze, setup);
        drive_on_grid(Controller, run);
        const Tally& tally = run.tally();
        return tally.moves_before_race >= 0 ? tally.moves_before_race : tally.moves;
    });
}

BENCHMARK(queue_flood);
BENCHMARK(bitboard_flood<16>);
BENCHMARK(bitboard_flood<32>);
BENCHMARK(plan<16>)->Unit(benchmark::kMicrosecond);
BENCHMARK(plan<32>)->Unit(benchmark::kMicrosecond);
BENCHMARK(explore<16, mice::flood>)->Unit(benchmark::kMicrosecond);
BENCHMARK(explore<32, mice::flood>)->Unit(benchmark::kMicrosecond);
BENCHMARK(explore<16, mice::champion>)->Unit(benchmark::kMicrosecond);
BENCHMARK(explore<32, mice::champion>)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace micromouse::bench
