// The `flood` mouse: reaches the goal, explores until the shortest route is proved, and returns home.
#pragma once

#include "explorer.hpp"
#include "shortest_routes.hpp"

namespace micromouse {

/// Looks at unseen sides on the routes that would be shortest, until one is seen to be open all the way. No route
/// can then be shorter, whatever the unseen sides hide. `may_visit` is asked before each trip, and is given the
/// cells that are worth one.
template <int Capacity, class MayVisit>
void prove_shortest_route(Mouse& mouse, Explorer<Capacity>& explorer, MayVisit&& may_visit) {
    const WallMap<Capacity>& map = explorer.map();
    ShortestRoutes<Capacity> routes;
    const auto penalty = [&](Cell cell) {
        return weights::cell_to_visit::move_from_goal * routes.to_goal().distance(cell) +
               (routes.is_bottleneck(cell) ? weights::cell_to_visit::bottleneck : 0);
    };
    routes.survey(map, mouse.start(), explorer.goals());
    while (routes.exist() && !routes.proved()) {
        explorer.show_distances(explorer.goals());
        const CellSet<Capacity> doubtful = routes.doubtful(map);
        if (!may_visit(doubtful)) return;
        const bool in_reach = explorer.approach(doubtful, penalty);
        if (!in_reach) return;
        routes.update(map);
    }
}

template <int Capacity>
void drive_flood(Mouse& mouse) {
    detail::run_tightly<Capacity>([&] {
        Explorer<Capacity> explorer(mouse);
        const bool solved = explorer.reach(explorer.goals());
        if (!solved) return mouse.no_route();
        prove_shortest_route(mouse, explorer, [](const CellSet<Capacity>&) { return true; });
        explorer.reach(CellSet<Capacity>::only(mouse.start()));
        explorer.show_distances(explorer.goals());
    });
}

}  // namespace micromouse
