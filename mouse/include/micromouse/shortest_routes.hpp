// All the routes from the start to the goal that would be shortest if every unseen side were open.
#pragma once

#include "flood.hpp"
#include "wall_map.hpp"

namespace micromouse {

template <int Capacity>
class ShortestRoutes {
  public:
    using Cells = CellSet<Capacity>;

    /// False if the map leaves no route.
    bool survey(const WallMap<Capacity>& map, Cell start, const Cells& goals) {
        start_ = sure_ = Cells::only(start);
        goals_ = goals;
        to_goal_.fill_to(map.open_view(), goals, start_);
        run_waves<Capacity>([&] {
            down_ = to_goal_.downhill(map.open_view());
            ((start.x + start.y) & 1) == 0 ? descend<0>() : descend<1>();
        });
        return to_goal_.reached().has(start);
    }

    /// Brings the routes up to date with the map. It surveys again only if a new wall has cut one.
    bool update(const WallMap<Capacity>& map, Cell start) {
        return !(sides_ & map.walls()).any() || survey(map, start, goals_);
    }

    /// Whether one of the routes has been seen to be open from end to end.
    bool proved(const WallMap<Capacity>& map) {
        const Passages<Capacity>& seen = map.closed_view();
        // An unseen side that every route uses is quick to find, and there usually is one.
        if ((map.unseen() & sides_ & Passages<Capacity>::between(bottlenecks_)).any()) return false;
        const std::array<Cells, 4> down{down_[0] & seen.north, down_[1] & seen.east, down_[2] & seen.north.north(),
                                        down_[3] & seen.east.east()};
        for (Cells wave = fall(sure_, down) & ~sure_; wave.any(); wave = fall(wave, down)) sure_ = sure_ | wave;
        return (sure_ & goals_).any();
    }

    /// The cells from which an unseen side on one of the routes can be seen.
    [[nodiscard]] Cells doubtful(const WallMap<Capacity>& map) const { return (sides_ & map.unseen()).cells(); }

    /// Whether every route passes through the cell, so that a wall there rules out the most.
    [[nodiscard]] bool is_bottleneck(Cell cell) const { return bottlenecks_.has(cell); }
    [[nodiscard]] const Flood<Capacity>& to_goal() const { return to_goal_; }

  private:
    static Cells fall(const Cells& wave, const std::array<Cells, 4>& down) {
        return ((wave & down[0]).north() | (wave & down[1]).east()) |
               ((wave & down[2]).south() | (wave & down[3]).west());
    }

    /// Follows every way down from the start, which has this chessboard colour.
    template <unsigned Colour>
    void descend() {
        Cells on_route;
        Cells bottlenecks;
        const auto take = [&](const Cells& wave) {
            on_route = on_route | wave;
            bottlenecks = bottlenecks | wave.if_single();
            return fall(wave, down_);
        };
        for (Cells wave = start_; wave.any();) wave = take(take(wave.template coloured<Colour>()));
        bottlenecks_ = bottlenecks;
        sides_ = {(on_route & down_[1]) | (on_route & down_[3]).west(),
                  (on_route & down_[0]) | (on_route & down_[2]).south()};
    }

    Cells start_;
    Cells goals_;
    Flood<Capacity> to_goal_;
    std::array<Cells, 4> down_{};
    Passages<Capacity> sides_{};
    Cells bottlenecks_;
    Cells sure_;  ///< Reached from the start along the routes, by sides seen to be open.
};

}  // namespace micromouse
