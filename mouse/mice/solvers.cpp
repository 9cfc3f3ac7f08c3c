// `flood` and `champion` at the smallest capacity that holds the maze.
#include <memory>

#include <micromouse/champion.hpp>
#include <micromouse/flood_mouse.hpp>
#include <micromouse/mice.hpp>

namespace micromouse::mice {

static_assert(solver_capacity == largest_capacity);

void flood(Mouse& mouse) {
    with_capacity_for(mouse.width(), mouse.height(), [&]<int Capacity>() { drive_flood<Capacity>(mouse); });
}

void champion(Mouse& mouse) {
    // On the heap, since the largest would not fit on every thread's stack.
    with_capacity_for(mouse.width(), mouse.height(),
                      [&]<int Capacity>() { std::make_unique<Champion<Capacity>>(mouse)->run(); });
}

}  // namespace micromouse::mice
