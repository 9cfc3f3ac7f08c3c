#include <cmath>

#include <micromouse/planner.hpp>

#include "grid/grid_mouse.hpp"
#include "maze/bitboards.hpp"
#include "maze/generators/contest_generator.hpp"
#include "maze/routes.hpp"
#include "support/properties.hpp"
#include "support/support.hpp"

namespace micromouse::test {
namespace {

constexpr std::array turn_figures{&Robot::turn_45_mm_s, &Robot::turn_90_mm_s, &Robot::turn_135_mm_s,
                                  &Robot::turn_180_mm_s, &Robot::turn_v90_mm_s};
constexpr std::array line_figures{&Robot::top_speed_mm_s, &Robot::diagonal_speed_mm_s,
                                  &Robot::diagonal_acceleration_mm_s2};
constexpr std::array search_and_spin_figures{&Robot::search_speed_mm_s, &Robot::search_turn_speed_mm_s,
                                             &Robot::search_acceleration_mm_s2, &Robot::spin_speed_deg_s,
                                             &Robot::spin_acceleration_deg_s2};

template <class List>
auto one_of(const List& list, Random& random) {
    return list.at(static_cast<std::size_t>(random.below(static_cast<int>(list.size()))));
}

/// A shipped robot, or one whose every figure is anything from a third of expert's to twice it.
Robot plausible_robot(Random& random) {
    const int choice = random.below(6);
    Robot robot = load_profile(choice == 0 ? "beginner" : choice == 1 ? "half-size" : "expert").robot;
    if (choice < 3) return robot;
    const auto vary = [&](float Robot::*figure) {
        robot.*figure *= static_cast<float>(33 + random.below(168)) / 100;
    };
    std::ranges::for_each(turn_figures, vary);
    std::ranges::for_each(line_figures, vary);
    std::ranges::for_each(search_and_spin_figures, vary);
    vary(&Robot::acceleration_mm_s2);
    return robot;
}

/// The same, but often with a figure or two that are far below the rest.
Robot some_robot(Random& random) {
    Robot robot = plausible_robot(random);
    for (int i = random.below(3); i > 0; --i) {
        float Robot::*const figure =
            random.chance(0.6) ? one_of(turn_figures, random) : one_of(line_figures, random);
        robot.*figure = one_of(std::array{100.0F, 100.0F, 300.0F}, random);
    }
    if (random.chance(0.1)) robot.acceleration_mm_s2 = 500;
    return robot;
}

/// Any robot, with its searching and spinning slowed a little at a time until racing is its fastest way.
Robot racing_robot(Random& random) {
    Robot robot = some_robot(random);
    robot.diagonal_acceleration_mm_s2 = std::min(robot.diagonal_acceleration_mm_s2, robot.acceleration_mm_s2);
    robot.search_acceleration_mm_s2 = std::min(robot.search_acceleration_mm_s2, robot.diagonal_acceleration_mm_s2);
    const float spin_speed = robot.spin_speed_deg_s;
    robot.spin_speed_deg_s = 1;  // So that only the search is in question.
    while (!Timing(robot).racing_is_fastest()) {
        robot.search_speed_mm_s *= 0.97F;
        robot.search_turn_speed_mm_s = std::min(robot.search_turn_speed_mm_s, 1.2F * robot.search_speed_mm_s);
    }
    robot.spin_speed_deg_s = spin_speed;
    while (!Timing(robot).racing_is_fastest()) robot.spin_speed_deg_s *= 0.97F;
    return robot;
}

/// The figure that names a turn.
float Robot::*figure_of(Turn turn) {
    const int degrees = 45 * curve_of(turn).eighths;
    if (degrees == 90) return turn == Turn::v90 ? &Robot::turn_v90_mm_s : &Robot::turn_90_mm_s;
    if (degrees == 45) return &Robot::turn_45_mm_s;
    return degrees == 135 ? &Robot::turn_135_mm_s : &Robot::turn_180_mm_s;
}

/// Whether a race can take this step next: it neither reverses nor corners a third time round one post.
bool can_follow(std::span<const Heading> route, Heading way) {
    if (route.empty()) return true;
    const auto back = route.rbegin();
    const Side side = side_of(way, back[0]);
    if (side == Side::front || side == Side::back) return side == Side::front;
    return route.size() < 3 || side_of(back[0], back[1]) != side || side_of(back[1], back[2]) != side;
}

/// A race of up to 14 steps across an open floor.
std::vector<Heading> some_route(Random& random) {
    std::vector<Heading> route;
    for (int tries = 1 + random.below(14); tries > 0; --tries) {
        const Heading way = one_of(headings, random);
        if (can_follow(route, way)) route.push_back(way);
    }
    return route;
}

std::vector<Piece> pieces_of(const Timing& timing, std::span<const Heading> route) {
    std::vector<Piece> pieces;
    timing.for_each_piece(route, [&](const Piece& piece) { pieces.push_back(piece); });
    return pieces;
}

/// Tries every route that enters no cell more than `most_visits` times, with every length of run-out.
class Exhaustive {
  public:
    Exhaustive(const Maze& maze, const Timing& timing, int most_visits)
        : maze_(maze),
          timing_(timing),
          most_visits_(most_visits),
          visits_(static_cast<std::size_t>(maze.cell_count())) {
        visit(maze.start());
    }

    Ticks best = never;

  private:
    void visit(Cell cell) {
        if (maze_.is_goal(cell)) return finish(cell);
        if (visits_[maze_.index_of(cell)] == most_visits_) return;
        ++visits_[maze_.index_of(cell)];
        for (const Heading way : headings) {
            if (maze_.wall(cell, way) || neighbour(cell, way) == maze_.start() || !can_follow(route_, way))
                continue;
            route_.push_back(way);
            visit(neighbour(cell, way));
            route_.pop_back();
        }
        --visits_[maze_.index_of(cell)];
    }

    void finish(Cell cell) {
        std::vector<Heading> route = route_;
        for (int room = 0;; ++room) {
            best = std::min(best, timing_.run(route, room));
            if (route.empty() || cell == maze_.start() || maze_.wall(cell, route.back())) return;
            cell = neighbour(cell, route.back());
            route.push_back(route.back());
        }
    }

    const Maze& maze_;
    Timing timing_;
    int most_visits_;
    std::vector<int> visits_;
    std::vector<Heading> route_;
};

/// Checks a plan against every route within `most_visits`. Returns the most times that the plan enters one cell.
template <bool Compact>
int check_plan(const Maze& maze, const Robot& robot, int most_visits) {
    const Passages<16> open = passages_of<16>(maze);
    const CellSet<16> goals = goals_of<16>(maze);
    Planner<16, Compact> planner(robot);
    Route<16> route;
    const bool found = planner.plan(open, maze.start(), goals, route);
    const Ticks best = Exhaustive(maze, planner.timing(), most_visits).best;
    CHECK(found == (best != never));
    if (!found) return 0;

    std::vector<int> visits(static_cast<std::size_t>(maze.cell_count()));
    Cell cell = maze.start();
    for (const Heading way : route.steps().first(route.steps().size() - static_cast<std::size_t>(route.room))) {
        REQUIRE(!maze.wall(cell, way));
        cell = neighbour(cell, way);
        ++visits[maze.index_of(cell)];
    }
    CHECK(maze.is_goal(cell));
    CHECK(route.ticks == planner.timing().run(route.steps(), route.room));
    CHECK(route.ticks <= best);
    if (std::ranges::max(visits) <= most_visits) CHECK(route.ticks == best);
    return std::ranges::max(visits);
}

/// The time over a route by brute force: the speed limit and acceleration at every fraction of a millimetre,
/// passed forwards and back.
double integrate(const Robot& robot, std::span<const Heading> route) {
    struct Bit {
        double length, limit, acceleration;
    };
    std::vector<Bit> bits;
    const auto add = [&](double cells, double limit, double acceleration) {
        bits.insert(bits.end(), 2000, {cells * robot.cell_mm / 2000, limit, acceleration});
    };
    bool diagonal = false;
    for_each_leg(route, [&](Leg leg) {
        for (int i = 0; i < leg.units; ++i) {
            diagonal ? add(std::sqrt(0.5), robot.diagonal_speed_mm_s, robot.diagonal_acceleration_mm_s2)
                     : add(1, robot.top_speed_mm_s, robot.acceleration_mm_s2);
        }
        if (leg.turn == Turn::none) return;
        const double cells = curve_of(leg.turn).length();
        const double can_stop = std::sqrt(2 * robot.acceleration_mm_s2 * cells * robot.cell_mm);
        add(cells, std::min<double>(robot.*figure_of(leg.turn), can_stop), robot.acceleration_mm_s2);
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
        for (int round = 0; round < 1600; ++round) {
            const Maze maze = round < 1500 ? random_maze(random, 5)
                                           : generate_contest({.width = 10, .height = 12, .seed = random.next()});
            const Robot robot = some_robot(random);
            CAPTURE(round);
            round % 3 == 0 ? check_plan<true>(maze, robot, 1) : check_plan<false>(maze, robot, 1);
        }
    }

    TEST_CASE("the plan loops round when that is quicker than a very slow turn") {
        Random random(10);
        int loops = 0;
        for (int round = 0; round < 600; ++round) {
            Maze maze(4, 4);
            maze.for_each_inner_side([&](Point side) { maze.set_wall(side, random.chance(0.3)); });
            maze.set_goals({{random.below(4), random.below(4)}});
            Robot robot = plausible_robot(random);
            robot.*one_of(turn_figures, random) = 20;
            robot.*one_of(turn_figures, random) = 20;
            CAPTURE(round);
            const int visits =
                round % 3 == 0 ? check_plan<true>(maze, robot, 2) : check_plan<false>(maze, robot, 2);
            loops += visits > 1 ? 1 : 0;
        }
        CHECK(loops > 2);
    }

    TEST_CASE("a route's time is the least that its speed limits allow") {
        Random random(7);
        int squeezed_routes = 0;
        for (int round = 0; round < 600; ++round) {
            const Robot robot = some_robot(random);
            const Timing timing(robot);
            const std::vector<Heading> route = some_route(random);
            double seconds = 0;
            double squeezed_seconds = 0;  // In turns that have no room to reach their speed.
            for (const auto& [turn, hand, units, diagonal, ramp] : pieces_of(timing, route)) {
                seconds += ramp.seconds();
                if (turn != Turn::none && ramp.peak < 0.999F * timing.turn_speed(turn) && ramp.entry > 0 &&
                    ramp.exit > 0)
                    squeezed_seconds += ramp.seconds();
            }
            squeezed_routes += squeezed_seconds > 0 ? 1 : 0;
            const double least = integrate(robot, route);
            CAPTURE(round);
            CHECK(seconds > 0.999 * least);
            CHECK(seconds < 1.001 * least + 0.06 * squeezed_seconds);
        }
        CHECK(squeezed_routes > 5);
    }

    TEST_CASE("the ticks of a route are the time of its motion between the two lines") {
        Random random(11);
        for (int round = 0; round < 3000; ++round) {
            const Timing timing(some_robot(random));
            // A straight at each end puts the lines half a cell from the two standstills.
            std::vector<Heading> route = some_route(random);
            route.insert(route.begin(), route.front());
            route.push_back(route.back());
            const std::vector<Piece> pieces = pieces_of(timing, route);
            const float half_cell = timing.robot().cell_mm / 2;
            const Ramp& last = pieces.back().ramp;
            double seconds = last.seconds_to(last.length - half_cell) - pieces.front().ramp.seconds_to(half_cell);
            for (std::size_t i = 0; i + 1 < pieces.size(); ++i) {
                CHECK(pieces[i].ramp.exit == pieces[i + 1].ramp.entry);
                seconds += pieces[i].ramp.seconds();
            }
            CAPTURE(round);
            CHECK(std::abs(timing.seconds(timing.run(route, 0)) - seconds) <
                  timing.seconds(static_cast<Ticks>(pieces.size() + 1)));
        }
    }

    TEST_CASE("the figure of a move that a route does not make leaves its time unchanged") {
        Random random(12);
        for (int round = 0; round < 3000; ++round) {
            const Robot robot = some_robot(random);
            const std::vector<Heading> route = some_route(random);
            const std::vector<Piece> pieces = pieces_of(Timing(robot), route);

            std::vector<float Robot::*> unused(search_and_spin_figures.begin(), search_and_spin_figures.end());
            unused.insert(unused.end(), turn_figures.begin(), turn_figures.end());
            unused.insert(unused.end(), line_figures.begin(), line_figures.end());
            for (const Piece& piece : pieces) {
                if (piece.turn != Turn::none) {
                    std::erase(unused, figure_of(piece.turn));
                } else if (piece.diagonal) {
                    std::erase(unused, &Robot::diagonal_speed_mm_s);
                    std::erase(unused, &Robot::diagonal_acceleration_mm_s2);
                } else {
                    std::erase(unused, &Robot::top_speed_mm_s);
                }
            }
            Robot other = robot;
            for (float Robot::*const figure : unused)
                other.*figure = one_of(std::array{20.0F, 300.0F, 20'000.0F}, random);

            const Timing before(robot);
            const Timing after(other);
            CAPTURE(round);
            CHECK(after.seconds(after.run(route, 0)) == before.seconds(before.run(route, 0)));
            CHECK(std::ranges::equal(pieces_of(after, route), pieces, [](const Piece& one, const Piece& another) {
                return one.ramp.seconds() == another.ramp.seconds();
            }));
        }
    }

    TEST_CASE("searching and spinning depend on no figure of a race") {
        Random random(13);
        for (const char* name : {"beginner", "expert", "half-size"}) {
            Robot robot = load_profile(name).robot;
            const float spin_seconds = Timing(robot).spin(90).seconds();
            for (int round = 0; round < 20; ++round) {
                const Timing timing(robot);
                CHECK(timing.search_speed() == robot.search_speed_mm_s);
                CHECK(timing.search_turn_speed() == robot.search_turn_speed_mm_s);
                CHECK(timing.spin(90).seconds() == spin_seconds);
                robot.*one_of(turn_figures, random) = 100;
                robot.*one_of(line_figures, random) = 100;
                robot.acceleration_mm_s2 *= 0.8F;
            }
        }
        Robot robot = load_profile("beginner").robot;
        robot.search_speed_mm_s = 100;
        CHECK(Timing(robot).search_turn_speed() == 300);
    }

    TEST_CASE("a slow diagonal leaves plain 90s at their own speed") {
        Robot robot = load_profile("beginner").robot;
        robot.diagonal_speed_mm_s = 300;
        const std::array route{Heading::north, Heading::north, Heading::east, Heading::east};
        const Piece turn = pieces_of(Timing(robot), route).at(1);
        CHECK(turn.turn == Turn::plain90);
        CHECK(turn.ramp.seconds() == doctest::Approx(2 * 158.0 / 600));
    }

    TEST_CASE("a slow V90 leaves the time of a search unchanged") {
        RunOptions options{.rules = &rules_named("practice"), .profile = load_profile("beginner")};
        const Maze maze = generate_contest({.seed = 1});
        const std::optional<double> usual = run_mouse("flood", maze, options).best_run_seconds();
        REQUIRE(usual.has_value());
        options.profile->robot.turn_v90_mm_s = 100;
        CHECK(run_mouse("flood", maze, options).best_run_seconds() == usual);
    }

    TEST_CASE("racing is fastest unless the robot searches or spins quicker than it races") {
        CHECK(Timing(load_profile("expert").robot).racing_is_fastest());
        CHECK(Timing(load_profile("beginner").robot).racing_is_fastest());
        CHECK(!Timing(load_profile("half-size").robot)
                   .racing_is_fastest());  // It searches at 330, with a V90 of 290.

        Robot robot = load_profile("expert").robot;
        robot.search_speed_mm_s = robot.search_turn_speed_mm_s = 30;
        robot.turn_90_mm_s = 100;
        CHECK(!Timing(robot).racing_is_fastest());
        robot.spin_speed_deg_s = 10;
        CHECK(Timing(robot).racing_is_fastest());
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

    TEST_CASE("where racing is fastest, no run beats the planner, however it is driven") {
        Random random(9);
        int timed = 0;
        for (int round = 0; round < 4000; ++round) {
            const Maze maze = random_maze(random, 8);
            const RunSetup setup{.rules = &rules_named("practice"), .robot = racing_robot(random)};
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
