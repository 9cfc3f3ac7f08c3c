// The weights by which `flood` and `champion` choose between moves that are equally good, or nearly so.
//
// They were fitted to make the fewest moves on contest mazes. Other values cost moves, but never a wrong route.
// Each group adds up to a cost, and the lowest cost wins, so a negative weight attracts.
#pragma once

namespace micromouse::weights {

/// The next cell on the way to the goal or home, among those that are one move nearer. Offsets are from the centre
/// of the goal, in half cells.
namespace next_cell {
inline constexpr int larger_offset = 8;  ///< Of the two, east-west and north-south: keeps the mouse off the edges.
inline constexpr int each_offset = 1;    ///< Settles ties in the larger.
inline constexpr int unseen_side = -10;  ///< A cell that shows more is worth more.
inline constexpr int way_onward = -8;    ///< With two ways on downhill, one wall does not force a detour.
}  // namespace next_cell

/// Which doubtful cell to go and look at, among the nearest.
namespace cell_to_visit {
inline constexpr int move_away = 10;    ///< For each move from the mouse.
inline constexpr int unseen_side = -2;  ///< A cell that shows more is worth more.
inline constexpr int move_from_goal =
    9;                                  ///< Starting at the goal's end leaves the cells near home for the way back.
inline constexpr int bottleneck = -18;  ///< Every shortest route passes here, so one wall can rule them all out.
}  // namespace cell_to_visit

/// The next cell on the way to that one, among those that are one move nearer.
namespace detour {
inline constexpr int straight_on = 2;   ///< Weaving passes more unseen sides than a straight line does.
inline constexpr int unseen_side = -1;  ///< A cell that shows more is worth more.
}  // namespace detour

}  // namespace micromouse::weights
