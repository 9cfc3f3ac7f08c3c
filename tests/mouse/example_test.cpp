// examples/flood_fill.cpp, run as a user runs it.
#include "maze/generators/contest_generator.hpp"
#include "maze/routes.hpp"
#include "support/support.hpp"

namespace micromouse::test {
namespace {

std::string example() { return (source_dir() / "examples/flood_fill.cpp").string(); }

}  // namespace

TEST_SUITE("cpp") {
    TEST_CASE("the flood fill example reaches the goal whenever there is a route, also after lifts") {
        Random random(14);
        int lifted = 0;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            const Maze maze = random_maze(random, seed < 147 ? 12 : 70);
            const Outcome outcome = run_mouse(example(), maze, {.seed = seed, .resets = seed % 2 == 0 ? 0 : 3});
            CAPTURE(seed);
            CHECK(outcome.tally.solved() == shortest_moves(maze).has_value());
            CHECK(outcome.ending.kind == (shortest_moves(maze) ? Ended::finished : Ended::no_route));
            CHECK(outcome.tally.crashes == 0);
            lifted += outcome.tally.lifts > 0 ? 1 : 0;
        }
        CHECK(lifted > 5);
    }

    TEST_CASE(
        "each move of the flood fill example is the first of a shortest route past the walls that it has seen") {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const Maze maze = generate_contest({.seed = seed});
            EventLog log;
            REQUIRE(run_mouse(example(), maze, {}, {&log}).tally.solved());

            Maze seen(maze.width(), maze.height());
            Cell cell = maze.start();
            for (const Cell next : log.path()) {
                for (const Heading way : headings) {
                    if (maze.contains(neighbour(cell, way))) seen.set_wall(cell, way, maze.wall(cell, way));
                }
                const std::vector<int> distances = distances_from(seen, maze.goals());
                CHECK(distances[maze.index_of(next)] == distances[maze.index_of(cell)] - 1);
                cell = next;
            }
            CHECK(maze.is_goal(cell));
        }
    }
}

}  // namespace micromouse::test
