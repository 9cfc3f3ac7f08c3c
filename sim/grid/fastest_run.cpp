#include "grid/fastest_run.hpp"

#include <memory>

#include <micromouse/mice.hpp>
#include <micromouse/planner.hpp>

#include "base/error.hpp"
#include "grid/body.hpp"
#include "maze/bitboards.hpp"

namespace micromouse {
namespace {

struct MotionKeeper final : Listener {
    FastestRun& run;
    bool left_start = false;

    explicit MotionKeeper(FastestRun& filled) : run(filled) {}
    [[nodiscard]] Interest interest() const override { return {.arrivals = true, .time = true, .motion = true}; }
    void on_motion(const Stretch& stretch) override { run.motion.push_back(stretch); }
    void on_event(const Event& arrival) override {
        if (!left_start) run.start_line_seconds = arrival.seconds;
        left_start = true;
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

std::string_view title_of_fastest_run(const Robot& robot) {
    return Timing(robot).racing_is_fastest() ? "Best possible" : "Fastest race";
}

bool can_plan(const Maze& maze) { return std::max(maze.width(), maze.height()) <= mice::solver_capacity; }

std::optional<FastestRun> plan_fastest_run(const Maze& maze, const Robot& robot) {
    if (!can_plan(maze)) {
        fail("the planner holds mazes up to {}x{}, and {} is {}x{}", mice::solver_capacity, mice::solver_capacity,
             maze.label.name, maze.width(), maze.height());
    }
    std::optional<FastestRun> run = plan_route(maze, robot);
    if (!run) return run;
    MotionKeeper keeper(*run);
    GridBody body(maze, {.robot = robot}, {&keeper});
    body.begin_race();
    for (const Heading heading : run->route) {
        body.turn(eighths_to(side_of(heading, heading_of(body.referee().bearing()))));
        body.advance(2);
    }
    body.end_race();
    return run;
}

std::optional<double> optimal_seconds(const Maze& maze, const Robot& robot) {
    const std::optional<FastestRun> run = can_plan(maze) ? plan_route(maze, robot) : std::nullopt;
    return run ? std::optional(run->seconds) : std::nullopt;
}

}  // namespace micromouse
