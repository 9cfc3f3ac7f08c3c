// The built-in left-wall mouse, as a user would write it.
#include <micromouse/mouse.hpp>

void drive(micromouse::Mouse& mouse) {
    while (!mouse.at_goal()) {
        if (!mouse.wall_left()) mouse.turn_left();
        while (mouse.wall_front()) mouse.turn_right();
        mouse.forward();
    }
}
