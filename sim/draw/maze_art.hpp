// A maze as shapes.
#pragma once

#include <span>
#include <vector>

#include "draw/viewport.hpp"

namespace micromouse {

/// Which way a line through the middle of a side runs: along it as a wall does, or across it as a mouse does.
enum class Stroke : std::uint8_t { along, across };

/// Draws a line through each visible side that is `chosen`, joining those that line up.
template <class Chosen>
void draw_sides(Canvas& canvas, const Viewport& view, Stroke stroke, float width, Ink ink, Chosen&& chosen) {
    std::vector<Segment> segments;
    const int lanes = stroke == Stroke::along ? 0 : 1;
    const auto sweep = [&](Cell first, Cell last, auto point_at) {
        for (int lane = 2 * first.y + lanes; lane <= 2 * last.y + 2; lane += 2) {
            const int end = 2 * last.x + 3;
            for (int at = 2 * first.x + 1 - lanes; at < end; at += 2) {
                const int begin = at;
                while (at < end && chosen(point_at(at, lane))) at += 2;
                if (at > begin)
                    segments.push_back({view.at(point_at(begin - 1, lane)), view.at(point_at(at - 1, lane))});
            }
            if (segments.size() < 2000) continue;
            canvas.bars(segments, width, ink);
            segments.clear();
        }
    };
    if (view.first.x > view.last.x || view.first.y > view.last.y) return;
    sweep(view.first, view.last, [](int x, int y) { return Point{x, y}; });
    sweep({view.first.y, view.first.x}, {view.last.y, view.last.x}, [](int y, int x) { return Point{x, y}; });
    if (!segments.empty()) canvas.bars(segments, width, ink);
}

/// A wall, other than a puzzle's entrance or exit.
bool is_drawn_wall(const Maze& maze, Point side);

void draw_walls(Canvas& canvas, const Viewport& view, const Maze& maze, Ink ink);
void draw_posts(Canvas& canvas, const Viewport& view, Ink ink);

/// The dark floor, with the start and the goal picked out.
void draw_floor(Canvas& canvas, const Viewport& view, const Maze& maze);
void draw_start_and_goal(Canvas& canvas, const Viewport& view, const Maze& maze);

/// A line through the centres of the cells.
void draw_path(Canvas& canvas, const Viewport& view, std::span<const Cell> cells, float width_share, Ink ink);

/// Black on white, for paper. It draws the solution too, if one is given.
void draw_for_print(Canvas& canvas, const Viewport& view, const Maze& maze, std::span<const Cell> solution);

}  // namespace micromouse
