// How `Flood` counts: every cell's distance is kept as bit planes, so that one word operation numbers many cells.
//
// Plane n is the set of cells whose distance has bit n set. The wave advances in blocks of four steps. The two low
// planes hold the step within a block. The high planes hold the number of the block as a Gray code, in which
// counting on by one flips a single bit, so each block changes only one of them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "../bitboard.hpp"

namespace micromouse::detail {

template <int Capacity>
class DistancePlanes {
  public:
    using Cells = CellSet<Capacity>;

    /// Numbers the cells outwards from `sources`, to the end of the block that reaches one of the `targets`.
    constexpr void spread(const Passages<Capacity>& open, const Cells& sources, const Cells& targets) {
        Progress progress{sources, ~sources};
        high_planes_used_ = 0;
        const auto short_of_targets = [&] { return !(targets & ~progress.unreached).any(); };
        const auto dark = [&] { return progress.wave.template squares<Shade::dark>(); };
        const auto light = [&] { return progress.wave.template squares<Shade::light>(); };
        // Each step takes a cell to the other shade of a chessboard. Once the wave has only one shade, half of each
        // step is known to be empty, and in the last two loops the compiler drops that half.
        while (dark().any() && light().any() && short_of_targets()) advance_block(open, progress, progress.wave);
        while (dark().any() && short_of_targets()) advance_block(open, progress, dark());
        while (light().any() && short_of_targets()) advance_block(open, progress, light());
        unreached_ = progress.unreached;
        low_ = progress.low;
    }

    [[nodiscard]] constexpr const Cells& unreached() const { return unreached_; }

    /// It means nothing for a cell that was not reached.
    [[nodiscard]] constexpr unsigned distance(typename Cells::Slot slot) const {
        unsigned block = 0;
        for (unsigned plane = high_planes_used_; plane > 0; --plane) {
            // Each bit of a number is that bit of its Gray code, flipped if the number's next higher bit is set.
            const unsigned higher_bit = block & 1U;
            block = block << 1U | (higher_bit ^ unsigned{high_[plane - 1].has(slot)});
        }
        return steps_in_block * block + 2 * unsigned{low_[1].has(slot)} + unsigned{low_[0].has(slot)};
    }

    /// The cells whose distance is one more than that of a neighbour, supposing that both were reached and that no
    /// wall parts them. `onto_cells` moves a set by the step that takes each such neighbour onto its cell.
    template <class Move>
    [[nodiscard]] constexpr Cells one_farther_than(Move&& onto_cells) const {
        // Such neighbours differ by at most one, so the low two bits decide. Adding one to the neighbour's distance
        // flips its lowest bit, and carries that bit into the next.
        const Cells their_ones = onto_cells(low_[0]);
        const Cells their_twos = onto_cells(low_[1]);
        return (low_[0] ^ their_ones) & ~(low_[1] ^ their_twos ^ their_ones);
    }

  private:
    static constexpr unsigned steps_in_block = 4;

    /// The bits in a count of all the cells: enough for any number of blocks, and one plane to spare.
    static constexpr auto high_plane_count = static_cast<std::size_t>(2 * std::countr_zero(unsigned{Capacity}));

    /// What changes at every step. It is a local, so that it can stay in registers.
    struct Progress {
        Cells wave;
        Cells unreached;
        std::array<Cells, 2> low{};
        unsigned blocks = 0;
    };

    constexpr void advance_block(const Passages<Capacity>& open, Progress& progress, const Cells& wave) {
        const auto step = [&](const Cells& from) {
            const Cells next = open.spread(from) & progress.unreached;
            progress.unreached = progress.unreached ^ next;
            return next;
        };
        const Cells first = step(wave);
        const Cells second = step(first);
        const Cells third = step(second);
        progress.low = {progress.low[0] | first | third, progress.low[1] | second | third};

        // Every cell still unreached belongs to a later block, so its code counts on by one.
        ++progress.blocks;
        const auto flipped = static_cast<unsigned>(std::countr_zero(progress.blocks));
        high_[high_planes_used_] = {};  // Clears the next plane in case it is needed, which is quicker than asking.
        high_planes_used_ = std::max(high_planes_used_, flipped + 1);
        high_[flipped] = high_[flipped] ^ progress.unreached;
        progress.wave = step(third);
    }

    Cells unreached_;
    std::array<Cells, 2> low_{};
    std::array<Cells, high_plane_count> high_{};
    unsigned high_planes_used_ = 0;
};

}  // namespace micromouse::detail
