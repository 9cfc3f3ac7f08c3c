#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "maze/formats/formats.hpp"
#include "maze/generators/contest_generator.hpp"
#include "maze/generators/puzzle_generator.hpp"
#include "maze/library.hpp"
#include "maze/routes.hpp"
#include "support/properties.hpp"
#include "support/support.hpp"

namespace micromouse::test {

TEST_SUITE("mouse") {
    TEST_CASE("blocking keeps within its bound on any maze") {
        Random random(1);
        for (std::uint64_t seed = 0; seed < 3000; ++seed) check_blocking(random_maze(random, 12), seed);
        check_blocking(Maze(200, 200), 1);
    }

    TEST_CASE("what is left on blocking's stack is a route with no loop") {
        for (std::uint64_t seed = 1; seed <= 50; ++seed) {
            const Maze maze = generate_contest({.seed = seed});
            EventLog log;
            run_mouse("blocking", maze, {.seed = seed}, {&log});
            std::vector<Cell> stack;
            for (const Event& event : log.events) {
                if (event.kind == Event::Kind::push_junction) stack.push_back(cell_at(event.point));
                if (event.kind == Event::Kind::pop_junction) stack.pop_back();
            }
            std::vector<Cell> route{maze.start()};  // The path, with each step back cancelling the step before it.
            for (const Cell cell : log.path())
                route.size() > 1 && route.rbegin()[1] == cell ? route.pop_back() : route.push_back(cell);

            std::set<std::size_t> distinct;
            for (const Cell cell : route) distinct.insert(maze.index_of(cell));
            CHECK(distinct.size() == route.size());
            std::erase_if(route, [&](Cell cell) {
                return cell != maze.start() && (maze.is_goal(cell) || count_exits(maze.exits(cell)) < 3);
            });
            CHECK(route == stack);
        }
    }

    TEST_CASE("a wall follower solves a puzzle, and circles an island until it is cut off") {
        for (const char* mouse : {"left-wall", "right-wall"}) {
            CHECK(run_mouse(mouse, generate_puzzle({})).tally.solved());
            const Outcome outcome = run_mouse(mouse, Maze(5, 5));
            CHECK(outcome.ending.kind == Ended::move_limit);
            CHECK(outcome.tally.moves == 25'000);
        }
        EventLog left;
        run_mouse("left-wall", Maze(3, 3), {.max_moves = 3}, {&left});
        CHECK(left.path() == std::vector<Cell>{{0, 1}, {0, 2}, {1, 2}});
    }

    TEST_CASE("every mouse's run ends when it is walled in or the goal is sealed") {
        for (const char* drawing : {"+-+-+\n|S|G|\n+-+-+", "+-+-+-+\n|S  |G|\n+-+-+-+"}) {
            for (const BuiltIn& mouse : built_in_mice()) {
                for (const double misread : {0.0, 0.2}) {
                    CHECK(!run_mouse(std::string(mouse.name), parse_maze(drawing), {.misread = misread})
                               .tally.solved());
                }
            }
        }
    }

    TEST_CASE("flood proves the shortest route on any maze") {
        Random random(2);
        for (int round = 0; round < 1500; ++round) check_flood(random_maze(random, round < 1450 ? 18 : 64));
    }

    TEST_CASE("champion races the optimal route on any maze") {
        Random random(3);
        for (int round = 0; round < 400; ++round) {
            check_champion(random_maze(random, round < 395 ? 14 : 40),
                           std::array{"expert", "beginner", "half-size"}.at(static_cast<std::size_t>(round % 3)));
        }
    }

    TEST_CASE("the shipped robots' best times on Japan 1982 are those that users have stored") {
        const Maze maze = load_maze("japan-1982");
        CHECK(optimal_seconds(maze, load_profile("expert").robot).value_or(0) ==
              doctest::Approx(4.104259020197787).epsilon(1e-7));
        CHECK(optimal_seconds(maze, load_profile("beginner").robot).value_or(0) ==
              doctest::Approx(10.578986452776007).epsilon(1e-7));
    }

    TEST_CASE("with a slow robot, champion stops exploring in time to race") {
        RunOptions options{.rules = &rules_named("apec-2009"), .profile = load_profile("beginner")};
        options.profile->robot.search_speed_mm_s = 130;
        options.profile->robot.search_turn_speed_mm_s = 110;
        int cut_short = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            const Maze maze = generate_contest({.seed = seed});
            const Outcome outcome = run_mouse("champion", maze, options);
            if (outcome.runs.empty() || outcome.runs[0].seconds > 330)
                continue;  // The first search alone left no time.
            CHECK(outcome.ending.kind == Ended::finished);
            CHECK(outcome.runs.size() == 2);
            RunOptions unhurried = options;
            unhurried.rules = &rules_named("practice");
            cut_short += outcome.tally.moves < run_mouse("champion", maze, unhurried).tally.moves ? 1 : 0;
        }
        CHECK(cut_short > 5);
    }

    TEST_CASE("the solvers recover from misread walls, and every mouse from being lifted") {
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            const Maze maze = generate_contest({.seed = seed});
            for (const char* mouse : {"flood", "champion"})
                CHECK(run_mouse(mouse, maze, {.seed = seed, .misread = 0.02}).tally.solved());
            for (const char* mouse : {"random", "blocking", "flood", "champion"}) {
                const Outcome outcome = run_mouse(mouse, maze, {.seed = seed, .resets = 3});
                CHECK(outcome.tally.solved());
                CHECK(outcome.tally.crashes == 0);
            }
        }
    }

    TEST_CASE("the same maze, mouse and seed give the same run everywhere") {
        std::uint64_t hash = 0;
        for (const std::string name : {"japan-1982", "contest:7"}) {
            for (const BuiltIn& mouse : built_in_mice()) {
                EventLog log;
                run_mouse(std::string(mouse.name), load_maze(name),
                          {.seed = 42, .max_moves = 3000, .misread = 0.01, .resets = 1}, {&log});
                for (const Cell cell : log.path()) hash = hash_text(to_text(cell), hash);
            }
        }
        CHECK(hash == 57424137282441614U);
    }
}

}  // namespace micromouse::test
