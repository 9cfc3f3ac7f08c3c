// The fault: the route for the speed run goes into an array of 128 steps, "twice as long as any real maze".
#include "textbook.hpp"

void drive(micromouse::Mouse& mouse) {
    textbook::Map map(mouse);
    map.search([&] { return map.flood<int>(999); });

    textbook::Grid<int> distances = map.flood<int>(999);
    std::array<micromouse::Heading, 128> route{};
    std::size_t length = 0;
    for (micromouse::Cell cell = mouse.start(); distances[cell] > 0; cell = neighbour(cell, route[length++])) {
        route.at(length) = map.downhill(cell, distances);
    }
}
