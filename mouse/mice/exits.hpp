// Helpers for mice that think in sets of exits: one bit for each heading.
#pragma once

#include <array>
#include <cstdint>

#include <micromouse/mouse.hpp>

namespace micromouse::mice {

/// `nth_exit[exits][n]` is the set's n-th heading, clockwise from north.
inline constexpr auto nth_exit = [] {
    std::array<std::array<Heading, 4>, 16> table{};
    for (unsigned exits = 0; exits < table.size(); ++exits) {
        std::size_t found = 0;
        for (const Heading heading : headings) {
            if ((exits & bit(heading)) == 0) continue;
            table[exits][found] = heading;
            ++found;
        }
    }
    return table;
}();

/// One of the exits, each as likely as the others.
inline Heading pick_exit(Mouse& mouse, unsigned exits) {
    return nth_exit[exits][static_cast<std::size_t>(mouse.random(count_exits(exits)))];
}

/// The exits to the left, ahead and to the right.
inline unsigned exits_ahead(Mouse& mouse) { return mouse.walls().exits(mouse.heading()); }

/// Every exit of a cell that the mouse did not drive into. It turns to see the side behind, unless that is the
/// outer wall.
inline unsigned all_exits(Mouse& mouse) {
    const unsigned exits = exits_ahead(mouse);
    if (!mouse.contains(neighbour(mouse.cell(), opposite(mouse.heading())))) return exits;
    mouse.turn_right();
    return exits | exits_ahead(mouse);
}

}  // namespace micromouse::mice
