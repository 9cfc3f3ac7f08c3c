// The `flood` mouse: reaches the goal, explores until the shortest route is proved, and returns home.
#pragma once

#include "explorer.hpp"
#include "shortest_routes.hpp"

namespace micromouse {

/// Looks at unseen sides on the routes that would be shortest, until one is seen to be open all the way.
/// `may_go_on` is asked before each trip, and is given the cells that are worth one.
template <int Capacity, class MayGoOn>
void prove_shortest_route(Mouse& mouse, Explorer<Capacity>& explorer, MayGoOn&& may_go_on) {
    const WallMap<Capacity>& map = explorer.map();
    ShortestRoutes<Capacity> routes;
    // Working from the goal's end leaves the cells near home for the way back.
    const auto penalty = [&](Cell cell) {
        return 9 * routes.to_goal().distance(cell) - (routes.is_bottleneck(cell) ? 18 : 0);
    };
    for (bool possible = routes.survey(map, mouse.start(), explorer.goals()); possible && !routes.proved(map);
         possible = routes.update(map, mouse.start())) {
        explorer.show_distances(explorer.goals());
        const CellSet<Capacity> doubtful = routes.doubtful(map);
        if (!may_go_on(doubtful) || !explorer.approach(doubtful, penalty)) return;
    }
}

template <int Capacity>
void drive_flood(Mouse& mouse) {
    run_tightly<Capacity>([&] {
        Explorer<Capacity> explorer(mouse);
        if (!explorer.reach(explorer.goals())) return mouse.no_route();
        prove_shortest_route(mouse, explorer, [](const CellSet<Capacity>&) { return true; });
        explorer.reach(CellSet<Capacity>::only(mouse.start()));
        explorer.show_distances(explorer.goals());
    });
}

}  // namespace micromouse
