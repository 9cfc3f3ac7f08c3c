// Numbers the states in which the planner can be in one cell, so that it can keep a time for each.
#pragma once

#include <array>
#include <cstdint>

#include "../turns.hpp"

namespace micromouse::detail {

/// A turn that has just ended, with the heading on entering the cell and the way taken there.
struct State {
    Heading heading = Heading::north;
    Side side = Side::front;
    Turn turn = Turn::none;
};

/// A turn onto a straight has one state for each heading. A turn onto a diagonal has two, since the diagonal may
/// cut the cell's right corner or its left.
inline constexpr std::array turns_onto_diagonals{Turn::in45, Turn::in135, Turn::v90};
inline constexpr unsigned states_a_heading = turn_count + turns_onto_diagonals.size();
inline constexpr unsigned states_a_cell = headings.size() * states_a_heading;

/// Within a heading, each turn's own index comes first, and then the left corners.
constexpr unsigned number_of(State state) {
    unsigned number = index(state.turn);
    for (unsigned i = 0; i < turns_onto_diagonals.size(); ++i) {
        if (state.turn == turns_onto_diagonals[i] && state.side == Side::left) number = unsigned{turn_count} + i;
    }
    return index(state.heading) * states_a_heading + number;
}

/// Each state, by its number.
inline constexpr auto states = [] {
    std::array<State, states_a_cell> table{};
    const auto add = [&](State state) { table[number_of(state)] = state; };
    for (const Heading heading : headings) {
        for (const Turn turn : all_turns) {
            add({heading, ends_diagonal(turn) ? Side::right : Side::front, turn});
            if (ends_diagonal(turn)) add({heading, Side::left, turn});
        }
    }
    return table;
}();

}  // namespace micromouse::detail
