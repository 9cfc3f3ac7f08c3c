// The fault: the flood's queue was sized for an empty maze. A wider wavefront wraps round, and cells are lost.
#include "textbook.hpp"

void drive(micromouse::Mouse& mouse) {
    textbook::Map map(mouse);
    map.search([&] { return map.flood<int, 34>(999); });
}
