// A true maze in the form that the flood and the planner take.
#pragma once

#include <micromouse/bitboard.hpp>

#include "maze/maze.hpp"

namespace micromouse {

template <int Capacity>
Passages<Capacity> passages_of(const Maze& maze) {
    Passages<Capacity> open{};
    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x) {
            open.east.set(Cell{x, y}, !maze.wall({x, y}, Heading::east));
            open.north.set(Cell{x, y}, !maze.wall({x, y}, Heading::north));
        }
    }
    return open;
}

template <int Capacity>
CellSet<Capacity> goals_of(const Maze& maze) {
    CellSet<Capacity> goals;
    for (const Cell goal : maze.goals()) goals.set(goal);
    return goals;
}

}  // namespace micromouse
