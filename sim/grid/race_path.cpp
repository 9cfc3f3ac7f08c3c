#include "grid/race_path.hpp"

namespace micromouse {
namespace {

Ramp in_cells(const Ramp& ramp, float cell_mm) {
    return {ramp.length / cell_mm, ramp.acceleration / cell_mm, ramp.entry / cell_mm, ramp.peak / cell_mm,
            ramp.exit / cell_mm};
}

std::vector<float> crossings_of(const Piece& piece) {
    std::vector<float> distances;
    if (piece.turn == Turn::none) {
        // A diagonal begins on a cell's edge, and a straight at its centre.
        distances.reserve(static_cast<std::size_t>(piece.units));
        for (int unit = 0; unit < piece.units; ++unit) {
            const auto whole = static_cast<float>(unit);
            distances.push_back(piece.diagonal ? whole * diagonal_unit : whole + 0.5F);
        }
        return distances;
    }
    const Curve& curve = curve_of(piece.turn);
    const float first = starts_diagonal(piece.turn) ? 0 : curve.to_edge();
    const float last = curve.length() - (ends_diagonal(piece.turn) ? 0 : curve.reversed().to_edge());
    distances.push_back(first);
    if (corners_of(piece.turn) == 2) distances.push_back((first + last) / 2);
    if (!ends_diagonal(piece.turn)) distances.push_back(last);
    return distances;
}

}  // namespace

std::vector<std::span<const Heading>> cut_at_stops(const Maze& maze, Cell from, std::span<const Heading> route) {
    // Which way the route goes on from the cell that it enters with step `i - 1`. Its end is as good as a reversal.
    const auto corner = [&](std::size_t i) {
        return i < route.size() ? side_of(route[i], route[i - 1]) : Side::back;
    };
    std::vector<std::span<const Heading>> parts;
    std::size_t begin = 0;
    Cell cell = from;
    bool past_the_goal_line = false;
    for (std::size_t i = 1; i <= route.size(); ++i) {
        const Cell previous = cell;
        cell = neighbour(cell, route[i - 1]);
        past_the_goal_line = past_the_goal_line || (maze.is_goal(cell) && !maze.is_goal(previous));
        const Side side = corner(i);
        const bool circles_a_post = i >= begin + 3 && corner(i - 1) == side && corner(i - 2) == side;
        const bool cannot_turn = side != Side::front && (past_the_goal_line || circles_a_post);
        if (cell == maze.start() || side == Side::back || cannot_turn) {
            parts.push_back(route.subspan(begin, i - begin));
            begin = i;
            past_the_goal_line = false;
        }
    }
    return parts;
}

std::vector<RaceStretch> lay_out_race(const Timing& timing, Cell from, std::span<const Heading> route) {
    std::vector<RaceStretch> path;
    Point point = centre_of(from);
    Bearing bearing = bearing_of(route.front());
    Cell cell = from;
    std::size_t crossed = 0;
    timing.for_each_piece(route, [&](const Piece& piece) {
        const bool turns = piece.turn != Turn::none;
        Stretch stretch =
            Stretch::starting_at(point, bearing, turns ? Stretch::Shape::race_turn : Stretch::Shape::line);
        stretch.ramp = in_cells(piece.ramp, timing.robot().cell_mm);
        stretch.racing = true;
        if (turns) {
            stretch.turn = piece.turn;
            stretch.hand = piece.hand == Side::right ? 1 : -1;
            bearing = rotated(bearing, stretch.hand * curve_of(piece.turn).eighths);
        }
        path.push_back({stretch, crossings_of(piece)});
        for (const Heading way : route.subspan(crossed, path.back().crossings.size())) cell = neighbour(cell, way);
        crossed += path.back().crossings.size();
        point = is_diagonal(bearing) ? wall_of(cell, route[crossed]) : centre_of(cell);
    });
    return path;
}

}  // namespace micromouse
