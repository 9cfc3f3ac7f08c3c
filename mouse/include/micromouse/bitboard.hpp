// Sets of cells, of the sides between them, and of steps through those. Each member is a bit, laid out so that a
// whole wavefront moves in a few word operations. `Capacity` is the most cells a side: 16, 32 or 64.
//
// A board is four quarters: the cells with even or odd x, and even or odd y. Every neighbour of a cell lies in
// another quarter, at the same bit or one shift away. At 16x16 a quarter is exactly one 64-bit word.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "detail/quarter.hpp"
#include "geometry.hpp"
#include "require.hpp"

namespace micromouse {

inline constexpr int largest_capacity = 64;

/// Stops, and says which capacity to use, unless a maze of this size fits.
constexpr void require_capacity(int capacity, int width, int height) {
    require(width > 0 && height > 0, "the maze has no cells");
    const int side = width > height ? width : height;
    if (side <= capacity) return;
    require(side <= largest_capacity, "the maze is too large for the solver, whose largest capacity is 64");
    report_misuse(side <= 32 ? "the capacity is too small for this maze: use 32, as in Explorer<32>"
                             : "the capacity is too small for this maze: use 64, as in Explorer<64>");
}

/// A cell's colour if the maze were a chessboard. Every step changes it.
enum class Shade : std::uint8_t { dark, light };

constexpr Shade shade_of(Cell cell) { return (cell.x + cell.y) % 2 == 0 ? Shade::dark : Shade::light; }

template <int Capacity>
struct CellSet {
    using Quarter = detail::Quarter<Capacity>;

    /// Each quarter is named for its cell in the 2x2 block at the south-west corner: (0, 0), (1, 0), (0, 1), (1,
    /// 1).
    std::array<Quarter, 4> quarters{};

    static constexpr Cell first_cell_of(unsigned quarter) {
        return {static_cast<int>(quarter % 2), static_cast<int>(quarter / 2)};
    }

    static constexpr bool can_hold(Cell cell) {
        return cell.x >= 0 && cell.y >= 0 && cell.x < Capacity && cell.y < Capacity;
    }

    /// Where a cell's bit is. Work it out once to read several sets.
    struct Slot {
        unsigned quarter;
        unsigned word;
        unsigned shift;

        constexpr Slot(unsigned in_quarter, unsigned in_word, unsigned at_shift)
            : quarter(in_quarter), word(in_word), shift(at_shift) {}
        constexpr Slot(Cell cell)  // NOLINT(*-explicit-*): a cell is its slot.
            : quarter(static_cast<unsigned>((cell.x & 1) + 2 * (cell.y & 1))),
              word(Quarter::word_of(static_cast<unsigned>(cell.y >> 1))),
              shift(Quarter::shift_of(static_cast<unsigned>(cell.y >> 1)) + static_cast<unsigned>(cell.x >> 1)) {
            require_when_debugging(can_hold(cell), "a cell lies outside the capacity");
        }
    };

    static constexpr CellSet only(Cell cell) {
        const Slot slot(cell);  // No indexed store, so that the set can stay in registers.
        return of([&](unsigned q) {
            return Quarter::of(
                [&](unsigned i) { return std::uint64_t{q == slot.quarter && i == slot.word} << slot.shift; });
        });
    }

    /// Makes each quarter by calling `make` with its index.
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

    /// Flips the cell's bit if given 1, and leaves it if given 0, with no branch.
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

    [[nodiscard]] constexpr int size() const {
        int cells = 0;
        for (const Quarter& quarter : quarters) {
            for (const std::uint64_t word : quarter.words) cells += std::popcount(word);
        }
        return cells;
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
        std::uint64_t seen = 0;   // The bits that are set in any word,
        std::uint64_t twice = 0;  // and in more than one.
        for (const Quarter& quarter : quarters) {
            for (const std::uint64_t word : quarter.words) {
                twice |= seen & word;
                seen |= word;
            }
        }
        const std::uint64_t keep = (twice | without_lowest_bit(seen)) == 0 ? ~std::uint64_t{0} : 0;
        return of([&](unsigned q) { return Quarter::of([&](unsigned i) { return quarters[q].words[i] & keep; }); });
    }

    /// The cells of the set that have one shade.
    template <Shade Wanted>
    [[nodiscard]] constexpr CellSet squares() const {
        return of([&](unsigned q) { return shade_of(first_cell_of(q)) == Wanted ? quarters[q] : Quarter{}; });
    }

    template <class Visit>
    constexpr void for_each(Visit&& visit) const {
        for_each_slot([&](Cell cell, Slot) { visit(cell); });
    }

    /// Also gives each cell's slot, for reading other sets.
    template <class Visit>
    constexpr void for_each_slot(Visit&& visit) const {
        for (unsigned q = 0; q < 4; ++q) {
            for (unsigned i = 0; i < Quarter::word_count; ++i) {
                for (std::uint64_t word = quarters[q].words[i]; word != 0; word = without_lowest_bit(word)) {
                    const auto shift = static_cast<unsigned>(std::countr_zero(word));
                    const Cell first = first_cell_of(q);
                    visit(Cell{first.x + 2 * static_cast<int>(Quarter::column_of(shift)),
                               first.y + 2 * static_cast<int>(Quarter::row_of(i, shift))},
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
        require_capacity(Capacity, width, height);
        return {rectangle(width - 1, height), rectangle(width, height - 1)};
    }

    /// The sides with one of the cells on each hand. It may include outer sides, so mask it with other passages.
    static constexpr Passages between(const Cells& cells) { return {cells & cells.west(), cells & cells.south()}; }

    [[nodiscard]] constexpr bool has(Cell cell, Heading heading) const {
        const Cell owner = owner_of(cell, heading);
        return owner.x >= 0 && owner.y >= 0 && (is_east_west(heading) ? east : north).has(owner);
    }

    /// The side must lie inside the outer wall.
    constexpr void set(Cell cell, Heading heading, bool value = true) {
        (is_east_west(heading) ? east : north).set(owner_of(cell, heading), value);
    }

    /// Adds those of a cell's sides, given as heading bits, that are not in the set, and removes those that are.
    constexpr void flip(Cell cell, unsigned sides) {
        const auto one_if = [&](Heading heading) { return sides >> index(heading) & 1U; };
        // Beyond the south or the west edge this wraps round to a cell that exists, and flips nothing there.
        const auto one_less = [](int coordinate) { return (coordinate - 1) & (Capacity - 1); };
        north.flip(cell, one_if(Heading::north));
        east.flip(cell, one_if(Heading::east));
        north.flip(Cell{cell.x, one_less(cell.y)}, one_if(Heading::south));
        east.flip(Cell{one_less(cell.x), cell.y}, one_if(Heading::west));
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
    /// So many columns and rows of cells, from the south-west corner.
    static constexpr Cells rectangle(int columns, int rows) {
        using Quarter = typename Cells::Quarter;
        return Cells::of([&](unsigned q) {
            const Cell first = Cells::first_cell_of(q);
            const auto own_columns = static_cast<unsigned>(columns + 1 - first.x) / 2;
            const auto own_rows = static_cast<unsigned>(rows + 1 - first.y) / 2;
            const std::uint64_t whole_row = (std::uint64_t{1} << own_columns) - 1;
            Quarter quarter;
            for (unsigned row = 0; row < own_rows; ++row) {
                quarter.words[Quarter::word_of(row)] |= whole_row << Quarter::shift_of(row);
            }
            return quarter;
        });
    }

    /// The cell whose east or north side this is.
    static constexpr Cell owner_of(Cell cell, Heading heading) {
        return {cell.x - (heading == Heading::west ? 1 : 0), cell.y - (heading == Heading::south ? 1 : 0)};
    }
};

/// A set of steps from a cell to its neighbour. Unlike a passage, a step has a direction.
template <int Capacity>
struct Steps {
    using Cells = CellSet<Capacity>;

    // The cells from which there is a step each way.
    Cells north;
    Cells east;
    Cells south;
    Cells west;

    /// The steps from one cell, as heading bits.
    [[nodiscard]] constexpr unsigned headings_from(typename Cells::Slot slot) const {
        return north.has(slot) * bit(Heading::north) | east.has(slot) * bit(Heading::east) |
               south.has(slot) * bit(Heading::south) | west.has(slot) * bit(Heading::west);
    }

    /// The cells to which the steps from `cells` lead.
    [[nodiscard]] constexpr Cells taken_from(const Cells& cells) const {
        return ((cells & north).north() | (cells & east).east()) |
               ((cells & south).south() | (cells & west).west());
    }

    [[nodiscard]] constexpr Passages<Capacity> sides_crossed_from(const Cells& cells) const {
        return {(cells & east) | (cells & west).west(), (cells & north) | (cells & south).south()};
    }

    /// Those of the steps that go through the passages.
    [[nodiscard]] constexpr Steps through(const Passages<Capacity>& open) const {
        return {north & open.north, east & open.east, south & open.north.north(), west & open.east.east()};
    }
};

/// Calls `job.operator()<Capacity>()` with the smallest capacity that holds a maze of at most 64x64.
template <class Job>
constexpr auto with_capacity_for(int width, int height, Job&& job) {
    require_capacity(largest_capacity, width, height);
    if (width <= 16 && height <= 16) return job.template operator()<16>();
    if (width <= 32 && height <= 32) return job.template operator()<32>();
    return job.template operator()<64>();
}

}  // namespace micromouse
