#include "lab/random_walk.hpp"

#include "lab/statistics.hpp"
#include "maze/library.hpp"
#include "maze/routes.hpp"
#include "support/support.hpp"

namespace micromouse::test {
namespace {

/// Pushes the walker's probability through the maze, a move at a time, until next to none is left.
std::vector<double> visits_by_stepping(const Maze& maze) {
    constexpr std::size_t at_rest = 4;
    std::vector<double> visits(static_cast<std::size_t>(maze.cell_count()));
    std::vector<std::array<double, 5>> now(visits.size());  // By cell, and the heading on entering it.
    now[maze.index_of(maze.start())][at_rest] = 1;
    for (double left = 1; left > 1e-11;) {
        std::vector<std::array<double, 5>> next(visits.size());
        left = 0;
        for (std::size_t i = 0; i < visits.size() * 5; ++i) {
            const Cell cell = maze.cell_of(i / 5);
            const double chance = now[i / 5][i % 5];
            visits[i / 5] += chance;
            if (chance == 0 || maze.is_goal(cell)) continue;
            left += chance;
            unsigned ways = maze.exits(cell);
            if (i % 5 != at_rest && count_exits(ways) > 1) ways &= ~bit(opposite(static_cast<Heading>(i % 5)));
            for (const Heading way : headings) {
                if ((ways & bit(way)) != 0)
                    next[maze.index_of(neighbour(cell, way))][index(way)] += chance / count_exits(ways);
            }
        }
        now = next;
    }
    return visits;
}

}  // namespace

TEST_SUITE("lab") {
    TEST_CASE("the exact walk gives the published values") {
        CHECK(solve_random_walk(load_maze("japan-1982")).expected_moves.value_or(0) ==
              doctest::Approx(981.915).epsilon(1e-6));
        CHECK(solve_random_walk(load_maze("chicago-1986")).expected_moves.value_or(0) ==
              doctest::Approx(1905.909).epsilon(1e-6));
        CHECK(solve_random_walk(load_maze("london-1987")).expected_moves.value_or(0) ==
              doctest::Approx(700.899).epsilon(1e-6));
        CHECK_HAS(solve_random_walk(Maze(129, 2)).reason, "128x128");
    }

    TEST_CASE("each cell's expected visits agree with stepping the chain") {
        Random random(17);
        for (int round = 0; round < 200; ++round) {
            const Maze maze = random_maze(random, 6);
            const ExactWalk walk = solve_random_walk(maze);
            REQUIRE(walk.expected_moves.has_value() == shortest_moves(maze).has_value());
            if (!walk.expected_moves) continue;
            const std::vector<double> expected = visits_by_stepping(maze);
            for (std::size_t i = 0; i < expected.size(); ++i)
                CHECK(walk.visits[i] == doctest::Approx(expected[i]).epsilon(1e-6));
        }
    }

    TEST_CASE("sampled walks agree with the exact figure") {
        Random random(18);
        for (int round = 0; round < 40; ++round) {
            const Maze maze = round == 0 ? load_maze("japan-1982") : random_maze(random, 7);
            const std::optional<double> exact = solve_random_walk(maze).expected_moves;
            if (!exact) continue;
            Moments sampled;
            for (std::uint64_t seed = 0; seed < 3000; ++seed)
                sampled.add(static_cast<double>(run_mouse("random", maze, {.seed = seed}).tally.moves_to_goal));
            CHECK(std::abs(sampled.mean().value_or(0) - *exact) <= 2 * sampled.margin().value_or(0) + 1e-9);
        }
    }

    TEST_CASE("confidence intervals match the tables, and more seeds do not narrow one over mazes") {
        CHECK(student_t(7) == doctest::Approx(2.365).epsilon(1e-3));
        CHECK(student_t(30) == doctest::Approx(2.042).epsilon(1e-3));
        MazeMean mean;
        for (const double value : {2, 4, 9}) {
            for (int seed = 0; seed < 50; ++seed) mean.add(value);
            mean.end_maze();
        }
        CHECK(mean.margin(Sampling::mazes).value_or(0) == doctest::Approx(4.302653 * std::sqrt(13.0 / 3)));
        CHECK(mean.margin(Sampling::seeds) == 0);
    }

    TEST_CASE("a histogram's median is exact for small values and close for large ones") {
        Histogram values;
        for (const std::int64_t value : {7, 4095, 1, 100}) values.add(value);
        CHECK(values.median() == 53.5);
        for (int i = 0; i < 5; ++i) values.add(12'345'678);
        CHECK(values.median().value_or(0) == doctest::Approx(12'345'678).epsilon(1.0 / 2048));
        CHECK(values.largest() == 12'345'678);
    }
}

}  // namespace micromouse::test
