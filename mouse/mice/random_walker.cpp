// The baseline: a mouse with no memory. It takes any exit but the one it came by, and turns back only at a dead
// end.
#include <micromouse/mice.hpp>

#include "exits.hpp"

namespace micromouse::mice {

void random_walker(Mouse& mouse) {
    bool drove_in = false;
    while (!mouse.at_goal()) {
        unsigned exits = drove_in ? exits_ahead(mouse) : all_exits(mouse);
        if (exits == 0 && !drove_in && mouse.cell() == mouse.start()) return mouse.no_route();
        exits |= exits == 0 ? bit(opposite(mouse.heading())) : 0;  // A dead end.
        drove_in = mouse.go(pick_exit(mouse, exits));
    }
}

}  // namespace micromouse::mice
