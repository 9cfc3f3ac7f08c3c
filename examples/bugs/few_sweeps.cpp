// The fault: the flood has no queue, but sweeps the maze a fixed number of times. A winding route needs more.
#include <algorithm>

#include "textbook.hpp"

void drive(micromouse::Mouse& mouse) {
    textbook::Map map(mouse);
    map.search([&] {
        textbook::Grid<int> distances;
        distances.values.fill(999);
        for (const micromouse::Cell goal : mouse.goals()) distances[goal] = 0;
        for (int step = 0; step < 40 * 256; ++step) {
            const micromouse::Cell cell{step % 16, step / 16 % 16};
            for (const micromouse::Heading way : micromouse::headings) {
                if (map.open(cell, way))
                    distances[cell] = std::min(distances[cell], distances[neighbour(cell, way)] + 1);
            }
        }
        return distances;
    });
}
