#include "support/properties.hpp"

#include <cmath>

#include <micromouse/turns.hpp>

#include "maze/routes.hpp"
#include "support/support.hpp"

namespace micromouse::test {
namespace {

/// Whether the body overlaps the wall or post at a lattice point, by the separating axis test. All is in cells.
bool touches(Pose pose, double half_length, double half_width, Point point) {
    constexpr double half_wall = 6.0 / 180;
    const double reach_x = (point.x & 1) != 0 ? 0.5 : half_wall;
    const double reach_y = (point.y & 1) != 0 ? 0.5 : half_wall;
    const double x = point.x / 2.0 - pose.x;
    const double y = point.y / 2.0 - pose.y;
    const double cosine = std::cos(pose.heading);
    const double sine = std::sin(pose.heading);
    const double c = std::abs(cosine);
    const double s = std::abs(sine);
    return std::abs(x) < reach_x + half_length * c + half_width * s &&
           std::abs(y) < reach_y + half_length * s + half_width * c &&
           std::abs(x * cosine + y * sine) < half_length + reach_x * c + reach_y * s &&
           std::abs(y * cosine - x * sine) < half_width + reach_x * s + reach_y * c;
}

bool is_clear(const Maze& maze, const Robot& robot, Pose pose) {
    const Point near{static_cast<int>(std::lround(2 * pose.x)), static_cast<int>(std::lround(2 * pose.y))};
    for (int i = 0; i < 25; ++i) {
        const Point point = near + Point{i % 5 - 2, i / 5 - 2};
        if (!maze.on_lattice(point) || !maze.blocked(point)) continue;
        if (touches(pose, robot.length_mm / robot.cell_mm / 2, robot.width_mm / robot.cell_mm / 2, point))
            return false;
    }
    return true;
}

float speed_limit(const Robot& robot, const Stretch& stretch) {
    if (stretch.shape == Stretch::Shape::line)
        return stretch.bearing % 2 == 0 ? robot.top_speed_mm_s : robot.diagonal_speed_mm_s;
    const std::array turns{robot.turn_45_mm_s,  robot.turn_135_mm_s, robot.turn_v90_mm_s, robot.turn_45_mm_s,
                           robot.turn_135_mm_s, robot.turn_90_mm_s,  robot.turn_180_mm_s};
    return stretch.travels() ? turns.at(index(stretch.turn)) : 0;
}

}  // namespace

void check_blocking(const Maze& maze, std::uint64_t seed) {
    const MazeFigures figures = measure(maze);
    const Outcome outcome = run_mouse("blocking", maze, {.seed = seed});
    CHECK(outcome.tally.solved() == figures.shortest_moves.has_value());
    CHECK(outcome.ending.kind == (figures.shortest_moves ? Ended::finished : Ended::no_route));
    CHECK(outcome.tally.moves <= 2 * figures.passages);
    CHECK(outcome.tally.crashes == 0);
}

std::int64_t check_flood(const Maze& maze) {
    const Outcome outcome = run_mouse("flood", maze);
    CHECK(outcome.route_moves == shortest_moves(maze));
    CHECK(outcome.tally.solved() == outcome.route_moves.has_value());
    CHECK(outcome.ending.kind == (outcome.route_moves ? Ended::finished : Ended::no_route));
    CHECK(outcome.tally.crashes == 0);
    if (outcome.tally.solved()) CHECK(outcome.tally.cell == maze.start());
    return outcome.tally.moves;
}

std::int64_t check_champion(const Maze& maze, const std::string& robot) {
    const RunOptions options{.rules = &rules_named("practice"), .profile = load_profile(robot)};
    const Outcome outcome = run_mouse("champion", maze, options);
    const std::optional<double> optimal = optimal_seconds(maze, options.robot_for(maze));
    CHECK(outcome.ending.kind == (optimal ? Ended::finished : Ended::no_route));
    CHECK(outcome.tally.crashes == 0);
    if (optimal && !maze.is_goal(maze.start()))
        CHECK(outcome.best_run_seconds().value_or(-1) == doctest::Approx(*optimal).epsilon(1e-9));
    return outcome.tally.moves_before_race;
}

void check_motion(const Maze& maze, const Robot& robot) {
    const std::optional<FastestRun> run = plan_fastest_run(maze, robot);
    if (!run || run->motion.empty()) return;
    constexpr double step = 0.002;
    const double cell = robot.cell_mm;
    const double most_acceleration = std::max(robot.acceleration_mm_s2, robot.diagonal_acceleration_mm_s2);
    Pose before = pose_at(centre_of(maze.start()), bearing_of(maze.start_heading()));
    double speed_before = 0;
    double goal_line = -1;
    int faults = 0;
    for (int i = 0; i * step < run->motion.back().end_seconds() + step; ++i) {
        const Stretch& stretch = run->motion[stretch_at(run->motion, i * step)];
        const Pose pose = stretch.pose_at_time(i * step);
        const double speed = stretch.cells_a_second_at(i * step) * cell;
        const double moved = std::hypot(pose.x - before.x, pose.y - before.y) * cell;
        const double swung = std::abs(std::remainder(pose.heading - before.heading, 8 * Curve::eighth_rad));
        faults += speed > speed_limit(robot, stretch) + 0.1 ? 1 : 0;
        faults += std::abs(speed - speed_before) > most_acceleration * step + 1 ? 1 : 0;
        faults += std::abs(moved - (speed + speed_before) / 2 * step) > 0.1 || swung > 0.1 ? 1 : 0;
        faults += is_clear(maze, robot, pose) ? 0 : 1;
        if (goal_line < 0 && maze.is_goal({static_cast<int>(pose.x), static_cast<int>(pose.y)}))
            goal_line = i * step;
        before = pose;
        speed_before = speed;
    }
    CHECK(faults == 0);
    CHECK(speed_before < 1);
    CHECK(std::abs(goal_line - step / 2 - run->start_line_seconds - run->seconds) < step + 1e-4 * run->seconds);
}

}  // namespace micromouse::test
