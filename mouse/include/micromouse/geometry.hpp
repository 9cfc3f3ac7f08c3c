// Cells and directions. x runs east and y north from the south-west corner.
#pragma once

#include <array>
#include <cstdint>

namespace micromouse {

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

/// How many headings are in a set. The constant has a hexadecimal digit for each set.
constexpr int count_exits(unsigned exits) { return static_cast<int>(0x4332'3221'3221'2110U >> (4 * exits) & 0xFU); }

constexpr Heading turned(Heading heading, Side side) {
    return static_cast<Heading>((index(heading) + index(side)) & 3U);
}
constexpr Heading opposite(Heading heading) { return turned(heading, Side::back); }
constexpr Side opposite(Side side) { return static_cast<Side>(index(side) ^ 2U); }

/// The side on which `target` lies for a mouse that faces `facing`.
constexpr Side side_of(Heading target, Heading facing) {
    return static_cast<Side>((index(target) - index(facing)) & 3U);
}

struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
};

constexpr Cell neighbour(Cell cell, Heading heading) {
    const int way = static_cast<int>(heading);
    return {cell.x + (way & 1) * (2 - way), cell.y + (~way & 1) * (1 - way)};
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
        const unsigned sides = (front ? 0U : 1U) | (right ? 0U : 2U) | (left ? 0U : 8U);
        return (sides * 0x11U >> (4 - index(facing))) & 0xFU;
    }
};

}  // namespace micromouse
