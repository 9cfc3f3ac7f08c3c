// The flood fill: every cell's distance from a set of sources, a whole wavefront at a step.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "bitboard.hpp"
#include "vectors.hpp"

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
        run_waves<Capacity>([&] { spread(open, sources, targets); });
    }

    [[nodiscard]] constexpr Cells reached() const { return ~dry_; }

    [[nodiscard]] constexpr int distance(Cell cell) const {
        const typename Cells::Slot slot(cell);
        unsigned blocks = 0;
        for (unsigned plane = planes_; plane-- > 0;) {
            blocks = blocks << 1U | ((blocks & 1U) ^ unsigned{high_[plane].has(slot)});  // From the Gray code.
        }
        return dry_.has(slot) ? unreachable : static_cast<int>(4 * blocks + phase(slot));
    }

    /// The passages that lead one step nearer to a source, by heading. They must be those that were flooded.
    [[nodiscard]] constexpr std::array<Cells, 4> downhill(const Passages<Capacity>& open) const {
        const Cells wet = reached();
        const auto falls = [&](const Cells& from_low, const Cells& from_high) {
            // Neighbours differ by at most one, so the low two bits of their distances tell which is nearer.
            return wet & (low_[0] ^ from_low) & ~(low_[1] ^ from_high ^ from_low);
        };
        return {falls(low_[0].south(), low_[1].south()) & open.north & wet.south(),
                falls(low_[0].west(), low_[1].west()) & open.east & wet.west(),
                falls(low_[0].north(), low_[1].north()) & (open.north & wet).north(),
                falls(low_[0].east(), low_[1].east()) & (open.east & wet).east()};
    }

  private:
    [[nodiscard]] constexpr unsigned phase(typename Cells::Slot slot) const {
        return unsigned{low_[0].has(slot)} | unsigned{low_[1].has(slot)} << 1U;
    }

    struct Front {
        Cells wave;
        Cells dry;
        std::array<Cells, 2> low{};
        unsigned blocks = 0;  ///< Of four steps.
    };

    constexpr void spread(const Passages<Capacity>& open, const Cells& sources, const Cells& targets) {
        Front front{sources, ~sources};
        planes_ = 0;
        const auto goes_on = [&] { return !(targets & ~front.dry).any(); };
        // A step changes a cell's chessboard colour. Once the wave has only one colour, half of each step is known
        // to be empty, and the compiler drops that half.
        while (front.wave.template coloured<0>().any() && front.wave.template coloured<1>().any() && goes_on()) {
            four_steps(open, front, front.wave);
        }
        while (front.wave.template coloured<0>().any() && goes_on())
            four_steps(open, front, front.wave.template coloured<0>());
        while (front.wave.template coloured<1>().any() && goes_on())
            four_steps(open, front, front.wave.template coloured<1>());
        dry_ = front.dry;
        low_ = front.low;
    }

    /// Distances are kept as bit planes: the low two bits plainly, and the rest as a Gray code, in which counting
    /// on by one flips a single plane.
    constexpr void four_steps(const Passages<Capacity>& open, Front& front, const Cells& wave) {
        const auto step = [&](const Cells& from) {
            const Cells next = open.spread(from) & front.dry;
            front.dry = front.dry ^ next;
            return next;
        };
        const Cells first = step(wave);
        const Cells second = step(first);
        const Cells third = step(second);
        front.low = {front.low[0] | first | third, front.low[1] | second | third};
        const auto plane = static_cast<unsigned>(std::countr_zero(++front.blocks));
        high_[planes_] = {};
        planes_ = std::max(planes_, plane + 1);
        high_[plane] = high_[plane] ^ front.dry;
        front.wave = step(third);
    }

    Cells dry_;
    std::array<Cells, 2> low_{};
    std::array<Cells, static_cast<std::size_t>(2 * std::countr_zero(unsigned{Capacity}))> high_{};
    unsigned planes_ = 0;  ///< How many of `high_` are in use.
};

}  // namespace micromouse
