#include <cmath>

#include <micromouse/timing.hpp>

#include "grid/grid_mouse.hpp"
#include "maze/generators/contest_generator.hpp"
#include "maze/routes.hpp"
#include "support/properties.hpp"
#include "support/support.hpp"

namespace micromouse::test {
namespace {

/// A shipped robot, or one whose every figure is anything from a third of expert's to twice it.
Robot some_robot(Random& random) {
    const int choice = random.below(6);
    Robot robot = load_profile(choice == 0 ? "beginner" : choice == 1 ? "half-size" : "expert").robot;
    if (choice < 3) return robot;
    for (float* figure :
         {&robot.search_speed_mm_s, &robot.search_turn_speed_mm_s, &robot.search_acceleration_mm_s2,
          &robot.top_speed_mm_s, &robot.acceleration_mm_s2, &robot.diagonal_speed_mm_s,
          &robot.diagonal_acceleration_mm_s2, &robot.turn_45_mm_s, &robot.turn_90_mm_s, &robot.turn_135_mm_s,
          &robot.turn_180_mm_s, &robot.turn_v90_mm_s, &robot.spin_speed_deg_s, &robot.spin_acceleration_deg_s2}) {
        *figure *= static_cast<float>(33 + random.below(168)) / 100;
    }
    return robot;
}

/// Tries every route that visits no cell twice, with every length of run-out.
class Exhaustive {
  public:
    Exhaustive(const Maze& maze, const Robot& robot)
        : maze_(maze), timing_(robot), visited_(static_cast<std::size_t>(maze.cell_count())) {
        visit(maze.start());
    }

    std::optional<double> best;

  private:
    void visit(Cell cell) {
        if (maze_.is_goal(cell)) return finish(cell);
        visited_[maze_.index_of(cell)] = true;
        for (const Heading way : headings) {
            if (maze_.wall(cell, way) || visited_[maze_.index_of(neighbour(cell, way))]) continue;
            route_.push_back(way);
            visit(neighbour(cell, way));
            route_.pop_back();
        }
        visited_[maze_.index_of(cell)] = false;
    }

    void finish(Cell cell) {
        std::vector<Heading> route = route_;
        for (int room = 0;; ++room) {
            best = std::min(best.value_or(HUGE_VAL), route.empty() ? 0 : timing_.seconds(timing_.run(route, room)));
            if (route.empty() || cell == maze_.start() || maze_.wall(cell, route.back())) return;
            cell = neighbour(cell, route.back());
            route.push_back(route.back());
        }
    }

    const Maze& maze_;
    Timing timing_;
    std::vector<bool> visited_;
    std::vector<Heading> route_;
};

/// The time over a route by brute force: the speed limit and acceleration at every millimetre, passed forwards and
/// back.
double integrate(const Timing& timing, std::span<const Heading> route) {
    const Robot& robot = timing.robot();
    struct Bit {
        double length, limit, acceleration;
    };
    std::vector<Bit> bits;
    const auto add = [&](double cells, double limit, double acceleration) {
        bits.insert(bits.end(), 400, {cells * robot.cell_mm / 400, limit, acceleration});
    };
    bool diagonal = false;
    for_each_leg(route, [&](Leg leg) {
        for (int i = 0; i < leg.units; ++i) {
            diagonal ? add(std::sqrt(0.5), robot.diagonal_speed_mm_s, robot.diagonal_acceleration_mm_s2)
                     : add(1, robot.top_speed_mm_s, robot.acceleration_mm_s2);
        }
        if (leg.turn != Turn::none)
            add(curve_of(leg.turn).length(), timing.turn_speed(leg.turn), robot.acceleration_mm_s2);
        diagonal = ends_diagonal(leg.turn);
    });
    std::vector<double> speeds(bits.size() + 1);
    const auto after = [&](double speed, const Bit& bit) {
        return std::min(bit.limit, std::sqrt(speed * speed + 2 * bit.acceleration * bit.length));
    };
    for (std::size_t i = 1; i < bits.size(); ++i) speeds[i] = after(speeds[i - 1], bits[i - 1]);
    for (std::size_t i = bits.size(); i-- > 0;) speeds[i] = std::min(speeds[i], after(speeds[i + 1], bits[i]));
    double seconds = 0;
    for (std::size_t i = 0; i < bits.size(); ++i) seconds += 2 * bits[i].length / (speeds[i] + speeds[i + 1]);
    return seconds;
}

/// Follows a route with a random mix of single steps, long moves, diagonal cuts and races.
void drive_somehow(GridBody& body, std::span<const Heading> route, Random& random) {
    const double racing = random.below(3) * 0.2;
    const bool cuts = random.chance(0.6);
    const auto face = [&](Bearing bearing) {
        const int eighths = static_cast<int>((bearing - body.referee().bearing() + 3) % 8) - 3;
        if (eighths != 0) body.turn(eighths);
    };
    std::vector<Bearing> halves;
    const auto flush = [&] {
        for (std::size_t i = 0, end = 0; i < halves.size(); i = end) {
            for (end = i + 1; end < halves.size() && halves[end] == halves[i] && random.chance(0.97);) ++end;
            face(halves[i]);
            body.advance(static_cast<std::int64_t>(end - i));
        }
        halves.clear();
    };
    for (std::size_t i = 0; i < route.size();) {
        if (random.chance(racing)) {
            flush();
            body.begin_race();
            for (int left = 1 + random.below(40); left > 0 && i < route.size(); --left)
                halves.insert(halves.end(), 2, bearing_of(route[i++]));
            for (std::size_t half = 0; half < halves.size(); half += 2) {
                face(halves[half]);
                body.advance(2);
            }
            halves.clear();
            body.end_race();
            continue;
        }
        const Bearing way = bearing_of(route[i++]);
        if (cuts && !halves.empty() && (way - halves.back()) % 4 == 2) {
            halves.back() = (way - halves.back()) % 8 == 2 ? rotated(way, -1) : rotated(way, 1);
        } else {
            halves.push_back(way);
        }
        halves.push_back(way);
    }
    flush();
}

}  // namespace

TEST_SUITE("planner") {
    TEST_CASE("the turns have the published lengths") {
        const std::array<float, turn_count> millimetres{106, 164, 112, 106, 164, 158, 232};
        for (std::size_t i = 0; i < turn_count; ++i)
            CHECK(90 * turn_curves[i].length() == doctest::Approx(millimetres[i]));
        CHECK(90 * search_curve.length() == doctest::Approx(76));
    }

    TEST_CASE("a straight run takes the time that kinematics gives") {
        Maze corridor(1, 16);
        corridor.set_goals({{0, 13}});
        // It leaves the start after 90 mm, is at 3 m/s after 459 mm, and has 450 mm to stop in where it needs 459.
        const double to_top = (3 - std::sqrt(2 * 9.8 * 0.09)) / 9.8;
        const double braking = (3 - std::sqrt(2 * 9.8 * 0.45)) / 9.8;
        const double cruise = (15 * 0.18 - 2 * 9 / 19.6) / 3;
        CHECK(optimal_seconds(corridor, load_profile("expert").robot).value_or(0) ==
              doctest::Approx(to_top + cruise + braking).epsilon(1e-4));
    }

    TEST_CASE("the plan is the best of all routes") {
        Random random(6);
        for (int round = 0; round < 1500; ++round) {
            const Maze maze = random_maze(random, 5);
            const Robot robot = some_robot(random);
            CAPTURE(round);
            CHECK(optimal_seconds(maze, robot) == Exhaustive(maze, robot).best);
        }
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            const Maze maze = generate_contest({.width = 10, .height = 12, .seed = seed});
            const Robot robot = some_robot(random);
            CHECK(optimal_seconds(maze, robot) == Exhaustive(maze, robot).best);
        }
    }

    TEST_CASE("a route's time is the least that its speed limits allow") {
        Random random(7);
        for (int round = 0; round < 150; ++round) {
            const Robot robot = some_robot(random);
            const std::optional<FastestRun> run = plan_fastest_run(random_maze(random, 16), robot);
            if (!run || run->motion.empty()) continue;
            const auto racing = std::ranges::find_if(run->motion, &Stretch::racing);
            CHECK(run->motion.back().end_seconds() - racing->start_seconds ==
                  doctest::Approx(integrate(Timing(robot), run->route)).epsilon(1e-3));
        }
    }

    TEST_CASE("the largest body allowed clears every wall, within the robot's limits") {
        Random random(8);
        for (int round = 0; round < 300; ++round) {
            Robot robot = some_robot(random);
            robot.width_mm = widest_body * robot.cell_mm;
            robot.length_mm = longest_body * robot.cell_mm;
            CAPTURE(round);
            check_motion(round % 2 == 0 ? random_maze(random, 20) : generate_contest({.seed = random.next()}),
                         robot);
        }
    }

    TEST_CASE("no run, however it is driven, beats the planner") {
        Random random(9);
        int timed = 0;
        for (int round = 0; round < 4000; ++round) {
            const Maze maze = random_maze(random, 8);
            const RunSetup setup{.rules = &rules_named("practice"), .robot = some_robot(random)};
            const std::optional<FastestRun> plan = plan_fastest_run(maze, setup.robot);
            if (!plan || plan->route.empty()) continue;

            // Out and back for a flying start, then the planned route or the shortest, then on through the goal.
            std::vector<Heading> route;
            const auto away = static_cast<Heading>(random.below(4));
            if (!maze.wall(maze.start(), away) && random.chance(0.3)) route = {away, opposite(away)};
            const std::vector<Cell> cells = shortest_route(maze);
            if (round % 2 == 0) route.insert(route.end(), plan->route.begin(), plan->route.end());
            for (std::size_t i = 1; round % 2 == 1 && i < cells.size(); ++i)
                route.push_back(heading_between(cells[i - 1], cells[i]));
            Cell cell = maze.start();
            for (const Heading way : route) cell = neighbour(cell, way);
            for (int more = random.below(8); more > 0; --more) {
                const auto way = static_cast<Heading>(random.below(4));
                if (!maze.wall(cell, way)) cell = neighbour(cell, route.emplace_back(way));
            }

            GridRun run(maze, setup);
            drive_somehow(run.body(), route, random);
            const Outcome outcome = run.finish({});
            CAPTURE(round);
            REQUIRE(outcome.tally.crashes == 0);
            timed += outcome.runs.empty() ? 0 : 1;
            CHECK(outcome.best_run_seconds().value_or(HUGE_VAL) >= plan->seconds - 1e-6);
        }
        CHECK(timed > 2000);
    }
}

}  // namespace micromouse::test
