// The flood fill: every cell's distance from a set of sources.
//
// It gives the same numbers as the queue in examples/flood_fill.cpp, but moves a whole wavefront at a step.
#pragma once

#include "bitboard.hpp"
#include "detail/distance_planes.hpp"
#include "detail/vectors.hpp"

namespace micromouse {

template <int Capacity>
class Flood {
  public:
    using Cells = CellSet<Capacity>;

    static constexpr int unreachable = Capacity * Capacity;

    /// Floods everything in reach.
    void fill(const Passages<Capacity>& open, const Cells& sources) { fill_to(open, sources, {}); }

    /// Stops within three waves of reaching any of the `targets`. Cells beyond then read as unreachable.
    void fill_to(const Passages<Capacity>& open, const Cells& sources, const Cells& targets) {
        detail::run_waves<Capacity>([&] { planes_.spread(open, sources, targets); });
    }

    [[nodiscard]] constexpr Cells reached() const { return ~planes_.unreached(); }

    /// The moves from a cell to the nearest source.
    [[nodiscard]] constexpr int distance(Cell cell) const {
        const typename Cells::Slot slot(cell);
        const auto moves = static_cast<int>(planes_.distance(slot));
        return planes_.unreached().has(slot) ? unreachable : moves;
    }

    /// The steps that lead nearer to a source. `open` must be the passages that were flooded.
    [[nodiscard]] constexpr Steps<Capacity> downhill(const Passages<Capacity>& open) const {
        const Cells flooded = reached();
        // Each is given the step that moves a neighbour onto its cell: south for the one to the north, and so on.
        const auto above = [&](auto&& onto_cells) { return flooded & planes_.one_farther_than(onto_cells); };
        return {above([](const Cells& cells) { return cells.south(); }) & open.north & flooded.south(),
                above([](const Cells& cells) { return cells.west(); }) & open.east & flooded.west(),
                above([](const Cells& cells) { return cells.north(); }) & (open.north & flooded).north(),
                above([](const Cells& cells) { return cells.east(); }) & (open.east & flooded).east()};
    }

  private:
    detail::DistancePlanes<Capacity> planes_;
};

}  // namespace micromouse
