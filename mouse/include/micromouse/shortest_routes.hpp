// All the routes from the start to the goal that would be shortest if every unseen side were open.
#pragma once

#include "flood.hpp"
#include "wall_map.hpp"

namespace micromouse {

template <int Capacity>
class ShortestRoutes {
  public:
    using Cells = CellSet<Capacity>;

    /// Finds the routes afresh.
    void survey(const WallMap<Capacity>& map, Cell start, const Cells& goals) {
        start_ = start;
        goals_ = goals;
        confirmed_ = Cells::only(start);
        to_goal_.fill_to(map.open_view(), goals, confirmed_);
        detail::run_waves<Capacity>([&] {
            downhill_ = to_goal_.downhill(map.open_view());
            shade_of(start) == Shade::dark ? descend<Shade::dark>() : descend<Shade::light>();
        });
        exist_ = to_goal_.reached().has(start);
        confirm(map);
    }

    /// Catches up with what the map has learnt. It surveys again only if a new wall has cut one of the routes.
    void update(const WallMap<Capacity>& map) {
        const bool cut = (sides_ & map.walls()).any();
        cut ? survey(map, start_, goals_) : confirm(map);
    }

    /// False if the map leaves no route.
    [[nodiscard]] bool exist() const { return exist_; }

    /// Whether one of the routes has been seen to be open from end to end.
    [[nodiscard]] bool proved() const { return (confirmed_ & goals_).any(); }

    /// The cells from which an unseen side on one of the routes can be seen.
    [[nodiscard]] Cells doubtful(const WallMap<Capacity>& map) const { return (sides_ & map.unseen()).cells(); }

    /// Whether every route passes through the cell, so that a wall there rules out the most.
    [[nodiscard]] bool is_bottleneck(Cell cell) const { return bottlenecks_.has(cell); }
    [[nodiscard]] const Flood<Capacity>& to_goal() const { return to_goal_; }

  private:
    /// Follows every way downhill from the start. Knowing the start's shade lets the compiler drop half of each
    /// step.
    template <Shade StartShade>
    void descend() {
        Cells on_route;
        Cells bottlenecks;
        const auto step_down = [&](const Cells& wave) {
            on_route = on_route | wave;
            bottlenecks = bottlenecks | wave.if_single();
            return downhill_.taken_from(wave);
        };
        Cells wave = confirmed_;  // As yet only the start.
        while (wave.any()) wave = step_down(step_down(wave.template squares<StartShade>()));
        bottlenecks_ = bottlenecks;
        sides_ = downhill_.sides_crossed_from(on_route);
    }

    /// Extends `confirmed_` along the routes, through sides that have been seen to be open.
    void confirm(const WallMap<Capacity>& map) {
        // While every route needs the same unseen side, none can be proved. That is quick to find, and usual.
        if ((map.unseen() & sides_ & Passages<Capacity>::between(bottlenecks_)).any()) return;
        const Steps<Capacity> seen = downhill_.through(map.closed_view());
        for (Cells wave = seen.taken_from(confirmed_) & ~confirmed_; wave.any(); wave = seen.taken_from(wave)) {
            confirmed_ = confirmed_ | wave;
        }
    }

    Cell start_;
    Cells goals_;
    bool exist_ = false;
    Flood<Capacity> to_goal_;
    Steps<Capacity> downhill_{};
    Passages<Capacity> sides_{};  ///< Those that any of the routes crosses.
    Cells bottlenecks_;
    Cells confirmed_;  ///< Reached from the start along the routes, by sides seen to be open.
};

}  // namespace micromouse
