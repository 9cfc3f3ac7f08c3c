// A micromouse controller. Watch it with:  micromouse watch --mouse THIS_FILE
// Save the file while the window is open, and the run starts again.
#include <cstddef>
#include <vector>

#include <micromouse/mouse.hpp>

using micromouse::Cell;
using micromouse::Heading;

// The simulator calls this once for each run. The run ends when it returns.
//
// This mouse always takes the open side whose cell it has visited least. That gets it to the goal in the end, but
// it is in no hurry. Can you make it head towards mouse.goals()?
void drive(micromouse::Mouse& mouse) {
    std::vector<int> counts(static_cast<std::size_t>(mouse.width() * mouse.height()));
    const auto visits = [&](Cell cell) -> int& {
        return counts[static_cast<std::size_t>(cell.y * mouse.width() + cell.x)];
    };

    while (!mouse.at_goal()) {
        mouse.set_number(mouse.cell(), ++visits(mouse.cell()));  // Shown in the window.

        // The mouse can see the walls to its left, ahead and to its right. With all three closed, it turns back.
        const unsigned exits = mouse.walls().exits(mouse.heading());
        Heading best = opposite(mouse.heading());
        int fewest = -1;
        for (const Heading way : micromouse::headings) {
            const Cell next = neighbour(mouse.cell(), way);
            if ((exits & bit(way)) == 0 || !mouse.contains(next)) continue;
            if (fewest < 0 || visits(next) < fewest) {
                best = way;
                fewest = visits(next);
            }
        }
        mouse.go(best);  // Turns that way, and moves one cell.
    }
}
