// The smooth turns of a fast run, and how a route of cells breaks into them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "geometry.hpp"

namespace micromouse {

/// Straights join cell centres and diagonals join wall midpoints. `in` turns lead onto a diagonal, `out` turns off
/// it, and a V90 joins two diagonals.
enum class Turn : std::uint8_t { in45, in135, v90, out45, out135, plain90, plain180, none };

inline constexpr std::array all_turns{Turn::in45,   Turn::in135,   Turn::v90,     Turn::out45,
                                      Turn::out135, Turn::plain90, Turn::plain180};
inline constexpr std::size_t turn_count = all_turns.size();
inline constexpr float diagonal_unit = 0.70710678F;  ///< From one wall midpoint to the next, in cells.

constexpr unsigned index(Turn turn) { return static_cast<unsigned>(turn); }
constexpr bool ends_diagonal(Turn turn) { return turn == Turn::in45 || turn == Turn::in135 || turn == Turn::v90; }
constexpr bool starts_diagonal(Turn turn) {
    return turn == Turn::out45 || turn == Turn::out135 || turn == Turn::v90;
}

/// The turn that joins two kinds of line by cornering the same way in one cell, or in two cells in a row.
constexpr Turn turn_joining(bool from_diagonal, int corners, bool to_diagonal) {
    if (corners == 1 && from_diagonal) return Turn::out45;
    if (corners == 1) return to_diagonal ? Turn::in45 : Turn::plain90;
    if (from_diagonal) return to_diagonal ? Turn::v90 : Turn::out135;
    return to_diagonal ? Turn::in135 : Turn::plain180;
}

/// The number of cells in which a turn corners.
constexpr int corners_of(Turn turn) {
    return turn == Turn::in45 || turn == Turn::out45 || turn == Turn::plain90 ? 1 : 2;
}

/// A line, an arc and a line. Lengths are in cells.
struct Curve {
    static constexpr float eighth_rad = 0.78539816F;  ///< An eighth of a circle, in radians.

    float lead = 0;  ///< The line before the arc.
    float radius = 0;
    int eighths = 0;  ///< Of a circle.
    float trail = 0;  ///< The line after the arc.

    [[nodiscard]] constexpr float arc() const { return radius * eighth_rad * static_cast<float>(eighths); }
    [[nodiscard]] constexpr float length() const { return lead + arc() + trail; }
    [[nodiscard]] constexpr Curve reversed() const { return {trail, radius, eighths, lead}; }

    /// How far along the curve it crosses the cell's edge, if it starts from a cell's centre.
    [[nodiscard]] constexpr float to_edge() const {
        const float sine = (0.5F - lead) / radius;
        const float arcsine_over_sine = 1 + sine * sine * (1.0F / 6 + sine * sine * 3 / 40);  // By its series.
        return lead + radius * sine * arcsine_over_sine;
    }

    /// Rounds the corner between two lines so that the whole has the given length. The lines measure `before`
    /// and `after` up to the corner, and the angle is from one to three eighths.
    static constexpr Curve rounding(float before, int eighths, float after, float length) {
        constexpr std::array tangents_of_half{0.0F, 0.41421356F, 1.0F, 2.41421356F};
        const float tangent = tangents_of_half[static_cast<std::size_t>(eighths)];
        const float radius = (before + after - length) / (2 * tangent - eighth_rad * static_cast<float>(eighths));
        return {before - radius * tangent, radius, eighths, after - radius * tangent};
    }
};

/// The turn that a searching mouse makes from one edge of a cell to the next.
inline constexpr Curve search_curve = Curve::rounding(0.5F, 2, 0.5F, 76.0F / 90);

/// The end points and lengths are those that contest mice use, given here in mm for a 90 mm cell.
inline constexpr std::array<Curve, turn_count> turn_curves = [] {
    std::array<Curve, turn_count> curves{};
    curves[index(Turn::in45)] = Curve::rounding(0.5F, 1, diagonal_unit, 106.0F / 90);
    curves[index(Turn::out45)] = curves[index(Turn::in45)].reversed();
    curves[index(Turn::in135)] = Curve::rounding(1.5F, 3, 2 * diagonal_unit, 164.0F / 90);
    curves[index(Turn::out135)] = curves[index(Turn::in135)].reversed();
    curves[index(Turn::v90)] = Curve::rounding(diagonal_unit, 2, diagonal_unit, 112.0F / 90);
    curves[index(Turn::plain90)] = Curve::rounding(1, 2, 1, 158.0F / 90);
    const float lead180 = (232.0F / 90 - 2 * Curve::eighth_rad) / 2;  // What a half circle leaves of the length.
    curves[index(Turn::plain180)] = {lead180, 0.5F, 4, lead180};
    return curves;
}();

constexpr const Curve& curve_of(Turn turn) { return turn_curves[index(turn)]; }

/// A straight or a diagonal of so many units, which may be none, and then a turn.
struct Leg {
    int units = 0;
    Turn turn = Turn::none;
    Side hand = Side::front;

    [[nodiscard]] constexpr bool is_empty() const { return units == 0 && turn == Turn::none; }
};

/// Calls `visit` with each leg of a route that runs from one cell's centre to another's. The last leg has no turn.
/// The route must neither reverse nor corner the same way in three cells in a row.
template <class Visit>
constexpr void for_each_leg(std::span<const Heading> route, Visit&& visit) {
    // Cell i is the one that step i - 1 enters. The first and the last are crossed straight.
    const auto corner = [&](std::size_t i) {
        return i < route.size() ? side_of(route[i], route[i - 1]) : Side::front;
    };
    int units = 0;
    bool diagonal = false;
    for (std::size_t i = 1; i <= route.size();) {
        const Side hand = corner(i);
        const int corners = corner(i + 1) == hand ? 2 : 1;
        const std::size_t after = i + static_cast<std::size_t>(corners);
        const bool to_diagonal = corner(after) != Side::front;
        const bool zigzags = diagonal && corners == 1 && to_diagonal;  // Which is to stay on the diagonal.
        if (hand == Side::front || zigzags) {
            ++units;
            ++i;
            continue;
        }
        visit(Leg{units, turn_joining(diagonal, corners, to_diagonal), hand});
        units = 0;
        diagonal = to_diagonal;
        i = to_diagonal ? after : after + 1;  // A turn onto a straight runs on to the next cell's centre.
    }
    visit(Leg{units, Turn::none, Side::front});
}

}  // namespace micromouse
