// Cells and directions. x runs east and y north from the south-west corner.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace micromouse {
namespace detail {
/// The number of bits set in each number from 0 to 15.
inline constexpr std::array<std::uint8_t, 16> set_sizes{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
}  // namespace detail

/// A compass direction.
enum class Heading : std::uint8_t { north, east, south, west };

/// A direction relative to the way that the mouse faces.
enum class Side : std::uint8_t { front, right, back, left };

inline constexpr std::array<Heading, 4> headings{Heading::north, Heading::east, Heading::south, Heading::west};

/// Quarter turns clockwise from north, or from the front.
constexpr unsigned index(Heading heading) { return static_cast<unsigned>(heading); }
constexpr unsigned index(Side side) { return static_cast<unsigned>(side); }

/// The heading's bit in a set of headings: north 1, east 2, south 4, west 8.
constexpr unsigned bit(Heading heading) { return 1U << index(heading); }

inline constexpr unsigned all_headings = 0b1111;

/// How many headings are in a set. Without an instruction for it, a table is quicker than counting.
constexpr int count_exits(unsigned exits) { return detail::set_sizes[exits & all_headings]; }

/// The first heading, clockwise from north, of a set that is not empty.
constexpr Heading first_heading(unsigned exits) { return static_cast<Heading>(std::countr_zero(exits)); }

/// A set of bits, such as headings, without its first member.
template <class Bits>
constexpr Bits without_lowest_bit(Bits bits) {
    return bits & (bits - 1);
}

constexpr Heading turned(Heading heading, Side side) {
    return static_cast<Heading>((index(heading) + index(side)) % 4);
}
constexpr Heading opposite(Heading heading) { return turned(heading, Side::back); }
constexpr Side opposite(Side side) { return static_cast<Side>((index(side) + 2) % 4); }
constexpr bool is_east_west(Heading heading) { return index(heading) % 2 == 1; }

/// The side on which `target` lies for a mouse that faces `facing`.
constexpr Side side_of(Heading target, Heading facing) {
    return static_cast<Side>((index(target) + 4 - index(facing)) % 4);
}

struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
};

constexpr Cell neighbour(Cell cell, Heading heading) {
    // Arithmetic, since a branch on the heading would be mispredicted at most turns.
    const int way = static_cast<int>(index(heading));
    const int east_west = way & 1;
    const int north_south = ~way & 1;
    const int eastwards = 2 - way;   // 1 for east, and -1 for west.
    const int northwards = 1 - way;  // 1 for north, and -1 for south.
    return {cell.x + east_west * eastwards, cell.y + north_south * northwards};
}

/// The heading from a cell to one of its neighbours.
constexpr Heading heading_between(Cell from, Cell to) {
    if (from.x == to.x) return to.y > from.y ? Heading::north : Heading::south;
    return to.x > from.x ? Heading::east : Heading::west;
}

/// What a mouse sees from where it stands.
struct alignas(4) Walls {  // The alignment lets it be returned in one register.
    bool left = false;
    bool front = false;
    bool right = false;

    /// The open sides among the three, as a set of heading bits.
    [[nodiscard]] constexpr unsigned exits(Heading facing) const {
        const unsigned if_facing_north = (front ? 0U : bit(Heading::north)) | (right ? 0U : bit(Heading::east)) |
                                         (left ? 0U : bit(Heading::west));
        // Turning the set clockwise rotates its four bits: write it twice over, and read four from further down.
        const unsigned twice_over = if_facing_north << 4U | if_facing_north;
        return twice_over >> (4 - index(facing)) & all_headings;
    }
};

}  // namespace micromouse
