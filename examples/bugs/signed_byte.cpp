// The fault: distances are kept in a signed byte, so the 128th step from the goal looks like the nearest of all.
#include <cstdint>

#include "textbook.hpp"

void drive(micromouse::Mouse& mouse) {
    textbook::Map map(mouse);
    map.search([&] { return map.flood<std::int8_t>(-1); });
}
