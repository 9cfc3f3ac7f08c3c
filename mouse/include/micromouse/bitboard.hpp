// Sets of cells, a bit each, laid out so that a whole wavefront moves in a few word operations.
//
// A board is four quarters: the cells with even or odd x, and even or odd y. Every neighbour of a cell lies in
// another quarter, at the same bit or one shift away. At 16x16 a quarter is exactly one 64-bit word.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "geometry.hpp"
#include "quarter.hpp"

namespace micromouse {

template <int Capacity>
struct CellSet {
    using Part = Quarter<Capacity>;

    std::array<Part, 4> quarters{};  ///< By (x & 1) + 2 * (y & 1).

    /// Where a cell's bit is.
    struct Slot {
        unsigned quarter;
        unsigned word;
        unsigned shift;

        constexpr Slot(unsigned in_quarter, unsigned in_word, unsigned at_shift)
            : quarter(in_quarter), word(in_word), shift(at_shift) {}
        constexpr Slot(Cell cell)  // NOLINT(*-explicit-*): a cell is its slot.
            : quarter(static_cast<unsigned>((cell.x & 1) + 2 * (cell.y & 1))),
              word(static_cast<unsigned>(cell.y >> 1) % Part::word_count),
              shift(static_cast<unsigned>(cell.y >> 1) / Part::word_count * Part::row_bits +
                    static_cast<unsigned>(cell.x >> 1)) {}
    };

    static constexpr CellSet only(Cell cell) {
        const Slot slot(cell);  // No indexed store, so that the set can stay in registers.
        return of([&](unsigned q) {
            return Part::of(
                [&](unsigned i) { return std::uint64_t{q == slot.quarter && i == slot.word} << slot.shift; });
        });
    }

    template <class Make>
    static constexpr CellSet of(Make&& make) {
        return {{make(0U), make(1U), make(2U), make(3U)}};
    }

    [[nodiscard]] constexpr bool has(Slot slot) const {
        return (quarters[slot.quarter].words[slot.word] >> slot.shift & 1U) != 0;
    }
    constexpr void set(Slot slot, bool value = true) {
        std::uint64_t& word = quarters[slot.quarter].words[slot.word];
        word = (word & ~(std::uint64_t{1} << slot.shift)) | std::uint64_t{value} << slot.shift;
    }

    constexpr void flip(Slot slot, std::uint64_t one_or_zero) {
        quarters[slot.quarter].words[slot.word] ^= one_or_zero << slot.shift;
    }

    constexpr CellSet operator&(const CellSet& other) const {
        return of([&](unsigned q) { return quarters[q] & other.quarters[q]; });
    }
    constexpr CellSet operator|(const CellSet& other) const {
        return of([&](unsigned q) { return quarters[q] | other.quarters[q]; });
    }
    constexpr CellSet operator^(const CellSet& other) const {
        return of([&](unsigned q) { return quarters[q] ^ other.quarters[q]; });
    }
    constexpr CellSet operator~() const {
        return of([&](unsigned q) { return ~quarters[q]; });
    }

    [[nodiscard]] constexpr bool any() const {
        return (quarters[0] | quarters[1] | quarters[2] | quarters[3]).any();
    }

    /// Every cell moved one step. A step east or west spills into the next row, so mask it with passages.
    [[nodiscard]] constexpr CellSet east() const {
        return {{quarters[1].east(), quarters[0], quarters[3].east(), quarters[2]}};
    }
    [[nodiscard]] constexpr CellSet west() const {
        return {{quarters[1], quarters[0].west(), quarters[3], quarters[2].west()}};
    }
    [[nodiscard]] constexpr CellSet north() const {
        return {{quarters[2].north(), quarters[3].north(), quarters[0], quarters[1]}};
    }
    [[nodiscard]] constexpr CellSet south() const {
        return {{quarters[2], quarters[3], quarters[0].south(), quarters[1].south()}};
    }

    /// The set itself if it has one cell, and otherwise nothing.
    [[nodiscard]] constexpr CellSet if_single() const {
        std::uint64_t seen = 0;
        std::uint64_t twice = 0;
        for (const Part& part : quarters) {
            for (const std::uint64_t word : part.words) {
                twice |= seen & word;
                seen |= word;
            }
        }
        const std::uint64_t keep = (twice | (seen & (seen - 1))) == 0 ? ~std::uint64_t{0} : 0;
        return of([&](unsigned q) { return Part::of([&](unsigned i) { return quarters[q].words[i] & keep; }); });
    }

    /// The cells of one colour of a chessboard: 0 is that of the south-west corner.
    template <unsigned Colour>
    [[nodiscard]] constexpr CellSet coloured() const {
        return of([&](unsigned q) { return ((q ^ q >> 1U) & 1U) == Colour ? quarters[q] : Part{}; });
    }

    template <class Visit>
    constexpr void for_each(Visit&& visit) const {
        for_each_slot([&](Cell cell, Slot) { visit(cell); });
    }

    /// Also gives each cell's slot, for reading other sets.
    template <class Visit>
    constexpr void for_each_slot(Visit&& visit) const {
        for (unsigned q = 0; q < 4; ++q) {
            for (unsigned i = 0; i < Part::word_count; ++i) {
                for (std::uint64_t word = quarters[q].words[i]; word != 0; word &= word - 1) {
                    const auto shift = static_cast<unsigned>(std::countr_zero(word));
                    const unsigned row = shift / Part::row_bits * Part::word_count + i;
                    visit(Cell{static_cast<int>(shift % Part::row_bits * 2 + (q & 1U)),
                               static_cast<int>(row * 2 + (q >> 1U))},
                          Slot(q, i, shift));
                }
            }
        }
    }
};

/// A set of the sides between cells, each stored once: as the east or the north side of a cell.
template <int Capacity>
struct Passages {
    using Cells = CellSet<Capacity>;

    Cells east;
    Cells north;

    /// Every side inside a maze's outer wall.
    static constexpr Passages all(int width, int height) {
        using Part = Quarter<Capacity>;
        const auto block = [](int columns, int rows) {
            return Cells::of([&](unsigned q) {
                const std::uint64_t row =
                    (std::uint64_t{1} << (static_cast<unsigned>(columns) + 1 - (q & 1U)) / 2) - 1;
                Part part;
                for (unsigned y = 0; 2 * y + (q >> 1U) < static_cast<unsigned>(rows); ++y) {
                    part.words[y % Part::word_count] |= row << (y / Part::word_count * Part::row_bits);
                }
                return part;
            });
        };
        return {block(width - 1, height), block(width, height - 1)};
    }

    /// The sides with one of the cells on each hand. It may include outer sides, so mask it with other passages.
    static constexpr Passages between(const Cells& cells) { return {cells & cells.west(), cells & cells.south()}; }

    [[nodiscard]] constexpr bool has(Cell cell, Heading heading) const {
        const Cell owner = owner_of(cell, heading);
        return (owner.x | owner.y) >= 0 && (is_east_west(heading) ? east : north).has(owner);
    }

    /// The side must lie inside the outer wall.
    constexpr void set(Cell cell, Heading heading, bool value = true) {
        (is_east_west(heading) ? east : north).set(owner_of(cell, heading), value);
    }

    /// Adds those of a cell's sides, given as heading bits, that are not in the set, and removes those that are.
    constexpr void flip(Cell cell, unsigned sides) {
        north.flip(cell, sides & 1U);
        east.flip(cell, sides >> 1U & 1U);
        north.flip(Cell{cell.x, (cell.y - 1) & (Capacity - 1)}, sides >> 2U & 1U);
        east.flip(Cell{(cell.x - 1) & (Capacity - 1), cell.y}, sides >> 3U);
    }

    /// The cells that are one step from `cells` through these passages.
    [[nodiscard]] constexpr Cells spread(const Cells& cells) const {
        return ((cells & east).east() | (cells.west() & east)) |
               ((cells & north).north() | (cells.south() & north));
    }

    /// The cells that have a side in the set.
    [[nodiscard]] constexpr Cells cells() const { return east | east.east() | north | north.north(); }

    constexpr Passages operator&(const Passages& other) const { return {east & other.east, north & other.north}; }
    constexpr Passages operator|(const Passages& other) const { return {east | other.east, north | other.north}; }
    constexpr Passages operator^(const Passages& other) const { return {east ^ other.east, north ^ other.north}; }
    [[nodiscard]] constexpr bool any() const { return (east | north).any(); }

  private:
    static constexpr bool is_east_west(Heading heading) { return (index(heading) & 1U) != 0; }
    static constexpr Cell owner_of(Cell cell, Heading heading) {
        return {cell.x - (heading == Heading::west ? 1 : 0), cell.y - (heading == Heading::south ? 1 : 0)};
    }
};

/// Calls `job.operator()<Capacity>()` with the smallest capacity that holds a maze of at most 64x64.
template <class Job>
constexpr auto with_capacity_for(int width, int height, Job&& job) {
    if (width <= 16 && height <= 16) return job.template operator()<16>();
    if (width <= 32 && height <= 32) return job.template operator()<32>();
    return job.template operator()<64>();
}

}  // namespace micromouse
