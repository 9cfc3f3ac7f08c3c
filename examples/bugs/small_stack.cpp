// The fault: a depth-first search with room for 64 junctions. One more is silently dropped, and never returned to.
#include <vector>

#include "textbook.hpp"

void drive(micromouse::Mouse& mouse) {
    using micromouse::Heading;
    textbook::Map map(mouse);
    textbook::Grid<bool> visited;
    std::vector<Heading> trail;
    std::array<std::size_t, 64> junctions{};  // The length of the trail at each.
    std::size_t depth = 0;

    while (!mouse.at_goal()) {
        const micromouse::Cell here = mouse.cell();
        map.look();
        visited[here] = true;
        std::vector<Heading> fresh;
        for (const Heading way : micromouse::headings) {
            if (map.open(here, way) && !visited[neighbour(here, way)]) fresh.push_back(way);
        }
        if (fresh.size() > 1 && depth < junctions.size()) junctions[depth++] = trail.size();
        if (!fresh.empty()) {
            mouse.go(trail.emplace_back(fresh.front()));
        } else if (depth == 0) {
            return mouse.no_route();
        } else {
            for (--depth; trail.size() > junctions[depth]; trail.pop_back()) mouse.go(opposite(trail.back()));
        }
    }
}
