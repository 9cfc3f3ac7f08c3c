#include "controllers/cpp/channel.hpp"

#include <algorithm>

namespace micromouse {

void WorkerChannel::post(const Maze& maze, const RunSetup& run_setup, Interest wanted) {
    setup = run_setup;
    rules = setup.rules == nullptr ? -1 : static_cast<int>(setup.rules - all_rules().data());
    interest = wanted;
    width = maze.width();
    height = maze.height();
    start = maze.start();
    heading = maze.start_heading();
    tally = {.cell = start};
    reset_pressed = false;
    ended = false;
    event_count = 0;
    std::ranges::transform(maze.lattice(), points.begin(), [](std::uint8_t flags) { return flags != 0; });
    std::ranges::fill(ledger(maze).seen, false);
}

Maze WorkerChannel::maze() const {
    Maze result(width, height);
    result.for_each_inner_side([&](Point side) { result.set_wall(side, points[result.index_of(side)]); });
    std::vector<Cell> goals;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (points[result.index_of(centre_of({x, y}))]) goals.push_back({x, y});
        }
    }
    result.set_goals(goals);
    result.set_start(start, heading);
    return result;
}

RunSetup WorkerChannel::run_setup() const {
    RunSetup result = setup;
    result.rules = rules < 0 ? nullptr : &all_rules()[static_cast<std::size_t>(rules)];
    return result;
}

}  // namespace micromouse
