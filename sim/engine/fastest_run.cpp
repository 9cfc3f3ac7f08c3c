#include "engine/fastest_run.hpp"

#include <memory>
#include <utility>

#include <micromouse/mice.hpp>
#include <micromouse/planner.hpp>

#include "base/error.hpp"
#include "engine/clock.hpp"
#include "maze/bitboards.hpp"

namespace micromouse {
namespace {

struct Motion final : Clock::Observer {
    FastestRun& run;
    bool left_start = false;

    explicit Motion(FastestRun& filled) : run(filled) {}
    void moved(const Stretch& stretch) override { run.motion.push_back(stretch); }
    void entered(Cell /*cell*/, double seconds) override {
        if (!std::exchange(left_start, true)) run.start_line_seconds = seconds;
    }
};

std::optional<FastestRun> plan_route(const Maze& maze, const Robot& robot) {
    return with_capacity_for(maze.width(), maze.height(), [&]<int Capacity>() -> std::optional<FastestRun> {
        const auto planner = std::make_unique<Planner<Capacity>>(robot);
        Route<Capacity> route;
        if (!planner->plan(passages_of<Capacity>(maze), maze.start(), goals_of<Capacity>(maze), route))
            return std::nullopt;
        return FastestRun{
            {route.steps().begin(), route.steps().end()}, planner->timing().seconds(route.ticks), 0, {}};
    });
}

}  // namespace

bool can_plan(const Maze& maze) { return std::max(maze.width(), maze.height()) <= mice::solver_capacity; }

std::optional<FastestRun> plan_fastest_run(const Maze& maze, const Robot& robot) {
    if (!can_plan(maze)) {
        fail("the planner holds mazes up to {}x{}, and {} is {}x{}", mice::solver_capacity, mice::solver_capacity,
             maze.label.name, maze.width(), maze.height());
    }
    std::optional<FastestRun> run = plan_route(maze, robot);
    if (!run) return run;
    Motion motion(*run);
    Clock clock(maze, robot, 0, motion);
    clock.on_event({.kind = Event::Kind::race_begin});
    Cell cell = maze.start();
    for (const Heading heading : run->route) {
        cell = neighbour(cell, heading);
        clock.on_event({.kind = Event::Kind::move, .amount = 2, .point = centre_of(cell)});
    }
    clock.halt();
    return run;
}

std::optional<double> optimal_seconds(const Maze& maze, const Robot& robot) {
    const std::optional<FastestRun> run = can_plan(maze) ? plan_route(maze, robot) : std::nullopt;
    return run ? std::optional(run->seconds) : std::nullopt;
}

}  // namespace micromouse
