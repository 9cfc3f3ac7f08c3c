// Drives a mouse through a maze that it maps as it goes. `flood` and `champion` decide where it should go.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "flood.hpp"
#include "mouse.hpp"
#include "wall_map.hpp"

namespace micromouse {

template <int Capacity>
class Explorer {
  public:
    using Cells = CellSet<Capacity>;
    using Sides = Passages<Capacity>;

    explicit Explorer(Mouse& mouse) : mouse_(mouse), map_(mouse.width(), mouse.height()) {
        for (const Cell goal : mouse.goals()) goals_.set(goal);
        const Cell first = mouse.goals().front();
        const Cell last = mouse.goals().back();
        twice_centre_ = {first.x + last.x, first.y + last.y};
        look();
    }

    [[nodiscard]] const WallMap<Capacity>& map() const { return map_; }
    [[nodiscard]] WallMap<Capacity>& map() { return map_; }
    [[nodiscard]] const Cells& goals() const { return goals_; }

    /// Drives until the mouse is in one of the cells. False if there is no way there.
    bool reach(const Cells& targets) {
        while (!targets.has(mouse_.cell())) {
            if (!aim(targets)) {
                if (!doubt_walls(flood_.reached())) return false;
                continue;
            }
            show_distances(targets);
            // Walls found on the way down lie above the mouse, so the flood stays true until it has no way left
            // down.
            for (unsigned ways = ways_down(); ways != 0 && step(best_way_to_goal(ways)); ways = ways_down()) {
            }
        }
        return true;
    }

    /// Drives towards one of the nearest `wanted` cells, as far as the first cell that shows something new.
    /// `penalty` helps to choose, in tenths of a move. False if none is in reach.
    template <class Penalty>
    bool approach(const Cells& wanted, Penalty&& penalty) {
        const Cell here = mouse_.cell();
        Cells wave = Cells::only(here);
        Cells dry = ~wave;
        Cell target = here;
        int best = INT32_MAX;
        int last = INT32_MAX;  // The farthest wave to choose from.
        for (int moves = 1; moves <= last && wave.any(); ++moves) {
            wave = map_.open_view().spread(wave) & dry;
            dry = dry ^ wave;
            if (!(wave & wanted).any()) continue;
            last = std::min(last, moves == 1 ? 1 : moves + 1);
            (wave & wanted).for_each([&](Cell cell) {
                const int cost = 10 * moves - 2 * count_exits(map_.unseen(cell)) + penalty(cell);
                target = cost < best ? cell : target;
                best = std::min(best, cost);
            });
        }
        if (target == here) return false;
        if (last == 1) {
            step(heading_between(here, target));
            return true;
        }
        aim(Cells::only(target));
        for (news_ = false; !news_ && mouse_.cell() != target && step(best_way_on(ways_down()));) {
        }
        return true;
    }

    /// Reads the sides of the mouse's cell that are still unseen.
    void look() {
        for (int turns = 0; turns < 2 && map_.unseen(mouse_.cell()) != 0; ++turns) {
            if (turns > 0) mouse_.turn_right();  // To see behind, in a cell that the mouse did not drive into.
            const Cell here = mouse_.cell();
            const Heading facing = mouse_.heading();
            map_.record_unseen(here, map_.unseen(here) & ~bit(opposite(facing)), mouse_.walls().exits(facing));
            news_ = true;
        }
    }

    /// Writes each cell's distance in it, if anybody is watching.
    void show_distances(const Cells& targets) {
        if (mouse_.watched()) write_distances(targets);
    }

  private:
    static constexpr int most_doubts = 40;

    [[gnu::noinline]] void write_distances(const Cells& targets) {
        Flood<Capacity> whole;
        whole.fill(map_.open_view(), targets);
        mouse_.clear_notes();
        whole.reached().for_each([&](Cell cell) { mouse_.set_number(cell, whole.distance(cell)); });
    }

    bool aim(const Cells& targets) {
        flood_.fill_to(map_.open_view(), targets, Cells::only(mouse_.cell()));
        down_ = flood_.downhill(map_.open_view());
        return flood_.reached().has(mouse_.cell());
    }

    [[nodiscard]] unsigned ways_down(Cell cell) const {
        const typename Cells::Slot slot(cell);
        return map_.exits(cell) & (unsigned{down_[0].has(slot)} | unsigned{down_[1].has(slot)} << 1U |
                                   unsigned{down_[2].has(slot)} << 2U | unsigned{down_[3].has(slot)} << 3U);
    }
    [[nodiscard]] unsigned ways_down() const { return ways_down(mouse_.cell()); }

    template <class Cost>
    [[nodiscard]] Heading cheapest(unsigned ways, Cost&& cost) const {
        auto best = static_cast<Heading>(std::countr_zero(ways));
        if ((ways & (ways - 1)) == 0) return best;
        int least = INT32_MAX;
        for (; ways != 0; ways &= ways - 1) {
            const auto way = static_cast<Heading>(std::countr_zero(ways));
            const int own = cost(way, neighbour(mouse_.cell(), way));
            best = own < least ? way : best;
            least = std::min(least, own);
        }
        return best;
    }

    // Among equally short ways, these prefer one that shows more. The weights were fitted on contest mazes.

    [[nodiscard]] Heading best_way_to_goal(unsigned ways) const {
        return cheapest(ways, [&](Heading, Cell next) {
            const int across = std::abs(2 * next.x - twice_centre_.x);
            const int along = std::abs(2 * next.y - twice_centre_.y);
            return 8 * std::max(across, along) + across + along - 10 * count_exits(map_.unseen(next)) -
                   8 * count_exits(ways_down(next));
        });
    }

    [[nodiscard]] Heading best_way_on(unsigned ways) const {
        return cheapest(ways, [&](Heading way, Cell next) {
            return (way == mouse_.heading() ? 2 : 0) - count_exits(map_.unseen(next));
        });
    }

    bool step(Heading way) {
        const Cell from = mouse_.cell();
        if (!mouse_.go(way)) [[unlikely]] {
            if (!mouse_.was_lifted()) {
                map_.record(from, way, true);
            } else if (mouse_.sensors_err()) {
                map_.forget(from, way);  // It may have been lifted for a crash there.
            }
            look();
            return false;
        }
        if (map_.unseen(mouse_.cell()) != 0) look();
        return true;
    }

    /// With sensors that err, a mouse that is cut off from `beyond` has probably misread a wall on its edge. This
    /// forgets those walls. False when they are to be believed.
    [[gnu::noinline]] bool doubt_walls(const Cells& beyond) {
        if (!mouse_.sensors_err() || ++doubts_ > most_doubts) return false;
        leave_cell();  // A reading does not change while the mouse stays.
        const Sides walls = map_.walls();
        (walls.east & (beyond ^ beyond.west())).for_each([&](Cell cell) { map_.forget(cell, Heading::east); });
        (walls.north & (beyond ^ beyond.south())).for_each([&](Cell cell) { map_.forget(cell, Heading::north); });
        look();
        return true;
    }

    /// Goes to any neighbour. Where every side reads as a wall, it finds out by driving at them.
    void leave_cell() {
        const Cell here = mouse_.cell();
        const unsigned exits = map_.exits(here);
        for (const Heading way : headings) {
            if (exits != 0 ? (exits & bit(way)) == 0 : !mouse_.contains(neighbour(here, way))) continue;
            map_.record(here, way, false);
            if (step(way) || mouse_.cell() != here) return;
        }
    }

    Mouse& mouse_;
    WallMap<Capacity> map_;
    Cells goals_;
    Cell twice_centre_;
    Flood<Capacity> flood_;
    std::array<Cells, 4> down_{};
    bool news_ = false;
    int doubts_ = 0;
};

}  // namespace micromouse
