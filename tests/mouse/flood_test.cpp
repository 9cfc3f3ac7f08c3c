#include <micromouse/flood.hpp>
#include <micromouse/wall_map.hpp>

#include "maze/bitboards.hpp"
#include "maze/routes.hpp"
#include "support/support.hpp"

namespace micromouse::test {
namespace {

template <int Capacity>
void check_against_a_queue(const Maze& maze) {
    const Passages<Capacity> open = passages_of<Capacity>(maze);
    Flood<Capacity> flood;
    flood.fill(open, goals_of<Capacity>(maze));
    const auto downhill = flood.downhill(open);
    const std::vector<int> expected = distances_from(maze, maze.goals());
    int wrong = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const Cell cell = maze.cell_of(i);
        wrong += flood.distance(cell) == (expected[i] == unreachable ? flood.unreachable : expected[i]) ? 0 : 1;
        for (const Heading way : headings) {
            const bool falls = !maze.wall(cell, way) && expected[maze.index_of(neighbour(cell, way))] < expected[i];
            wrong += ((downhill.headings_from(cell) & bit(way)) != 0) == falls ? 0 : 1;
        }
    }
    CHECK(wrong == 0);
    CHECK(flood.reached().size() == maze.cell_count() - std::ranges::count(expected, unreachable));
}

/// One corridor through every cell, which gives the largest distances that there can be.
Maze serpent(int side) {
    Maze maze(side, side);
    for (int y = 0; y + 1 < side; ++y) {
        for (int x = 0; x < side; ++x) maze.set_wall({x, y}, Heading::north, x != (y % 2 == 0 ? side - 1 : 0));
    }
    maze.set_goals({{0, 0}});
    return maze;
}

}  // namespace

TEST_SUITE("mouse") {
    TEST_CASE("the bitboard flood agrees with a queue") {
        Random random(4);
        for (int round = 0; round < 150; ++round) {
            check_against_a_queue<16>(random_maze(random, 16));
            check_against_a_queue<32>(random_maze(random, 32));
            check_against_a_queue<64>(random_maze(random, 64));
        }
        check_against_a_queue<16>(serpent(16));
        check_against_a_queue<32>(serpent(32));
        check_against_a_queue<64>(serpent(64));
    }

    TEST_CASE("a map that has seen every cell is the maze") {
        Random random(5);
        for (int round = 0; round < 100; ++round) {
            const Maze maze = random_maze(random, 32);
            WallMap<32> map(maze.width(), maze.height());
            for (std::size_t i = 0; i < static_cast<std::size_t>(maze.cell_count()); ++i) {
                map.record_unseen(maze.cell_of(i), map.unseen(maze.cell_of(i)), maze.exits(maze.cell_of(i)));
            }
            CHECK(!map.unseen().any());
            CHECK(!(map.open_view() ^ passages_of<32>(maze)).any());
            CHECK(map.exits(maze.start()) == maze.exits(maze.start()));
        }
    }
}

}  // namespace micromouse::test
