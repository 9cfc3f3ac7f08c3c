// A controller that uses the whole Mouse interface at random. The tests run it built in and as a user's file.
#pragma once

#include <vector>

#include <micromouse/mouse.hpp>

namespace micromouse::test {

/// Mostly through what is open from here, and then anywhere, so that some races arrive and some hit a wall.
inline std::vector<Heading> reckless_route(Mouse& mouse) {
    std::vector<Heading> route;
    Heading way =
        mouse.wall_front() && mouse.random(4) > 0 ? turned(mouse.heading(), Side::right) : mouse.heading();
    for (int left = mouse.random(12); left > 0; --left) {
        route.push_back(way);
        way = turned(way, static_cast<Side>(mouse.random(4)));
    }
    return route;
}

inline void make_a_reckless_note(Mouse& mouse) {
    const Cell cell{mouse.random(mouse.width() + 2) - 1, mouse.random(mouse.height() + 2) - 1};
    switch (mouse.random(8)) {
        case 0: return mouse.set_colour(cell, static_cast<Colour>(mouse.random(25)));
        case 1: return mouse.set_text(cell, nullptr);
        case 2: return mouse.set_text(cell, "a \"long\"\n\xFF text");
        case 3: return mouse.set_number(cell, mouse.random(2000) - 1000);
        case 4: return mouse.block(cell, static_cast<Heading>(mouse.random(5)));
        case 5: return mouse.push_junction(cell);
        case 6: return mouse.pop_junction();
        default: return mouse.clear_notes();
    }
}

inline void drive_recklessly(Mouse& mouse) {
    for (int left = mouse.random(120); left > 0 && mouse.seconds_left() > 0 && mouse.runs_left() >= 0; --left) {
        const auto heading = static_cast<Heading>(mouse.random(4));
        switch (mouse.random(10)) {
            case 0: mouse.turn(static_cast<Side>(mouse.random(4))); break;
            case 1: mouse.face(heading); break;
            case 2: mouse.forward(mouse.random(6) - 1); break;
            case 3:
            case 4: mouse.race(reckless_route(mouse)); break;
            case 5: make_a_reckless_note(mouse); break;
            case 6:
                if (mouse.was_lifted() && mouse.random(10) == 0) mouse.no_route();
                break;
            default:
                if ((mouse.walls().exits(mouse.heading()) & bit(heading)) != 0 || mouse.random(8) == 0)
                    mouse.go(heading);
        }
    }
}

}  // namespace micromouse::test
