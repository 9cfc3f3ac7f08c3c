// Keeps one hand on the wall. That finds the goal only if the goal's walls are joined to the start's.
#include <micromouse/mice.hpp>

namespace micromouse::mice {
namespace {

void follow_wall(Mouse& mouse, Side hand) {
    while (!mouse.at_goal()) {
        const bool wall_at_hand = hand == Side::left ? mouse.wall_left() : mouse.wall_right();
        if (!wall_at_hand) mouse.turn(hand);
        while (mouse.wall_front()) mouse.turn(opposite(hand));
        mouse.forward();
    }
}

}  // namespace

void left_wall(Mouse& mouse) { follow_wall(mouse, Side::left); }
void right_wall(Mouse& mouse) { follow_wall(mouse, Side::right); }

}  // namespace micromouse::mice
