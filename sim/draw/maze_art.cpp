#include "draw/maze_art.hpp"

#include "draw/palette.hpp"
#include "draw/symbols.hpp"

namespace micromouse {
namespace {

Point side_of(const Gap& gap) { return wall_of(gap.cell, gap.side); }

Vec outwards(const Gap& gap) {
    const Point step = half_steps[bearing_of(gap.side)];
    return {static_cast<float>(step.x), static_cast<float>(-step.y)};
}

}  // namespace

bool is_drawn_wall(const Maze& maze, Point side) {
    const auto opens = [&](const std::optional<Gap>& gap) { return gap && side_of(*gap) == side; };
    return maze.blocked(side) && (maze.is_inner(side) || !(opens(maze.label.entrance) || opens(maze.label.exit)));
}

void draw_walls(Canvas& canvas, const Viewport& view, const Maze& maze, Ink ink) {
    draw_sides(canvas, view, Stroke::along, view.wall_width(), ink,
               [&](Point side) { return is_drawn_wall(maze, side); });
}

void draw_posts(Canvas& canvas, const Viewport& view, Ink ink) {
    if (view.cell < 14) return;
    std::vector<Segment> posts;
    view.for_each_cell([&](Cell cell) {
        const Vec post = view.at(Point{2 * cell.x, 2 * cell.y});
        if (cell.x > 0 && cell.y > 0) posts.push_back({post, post});
    });
    canvas.bars(posts, view.wall_width(), ink);
}

void draw_floor(Canvas& canvas, const Viewport& view, const Maze& maze) {
    canvas.box(view.box({}, {maze.width() - 1, maze.height() - 1}), palette::floor);
}

void draw_start_and_goal(Canvas& canvas, const Viewport& view, const Maze& maze) {
    for (const Cell goal : maze.goals()) canvas.box(view.box(goal), palette::goal.faded(0.2F));
    canvas.box(view.box(maze.start()), palette::accent.faded(0.3F));
    const float size = std::max(view.cell, 14.0F);
    draw_symbol(canvas, Symbol::start, view.at(maze.start()), size);

    // The cheese sits in the middle of a square goal, and otherwise in its first cell.
    const Cell low = maze.goals().front();
    const Cell high = maze.goals().back();
    const bool block = (high.x - low.x + 1) * (high.y - low.y + 1) == std::ssize(maze.goals());
    const bool roomy = block && high.x > low.x && high.y > low.y;
    draw_symbol(canvas, Symbol::cheese, view.box(low, block ? high : low).centre(),
                roomy ? 1.15F * size : 0.85F * size);
}

void draw_path(Canvas& canvas, const Viewport& view, std::span<const Cell> cells, float width_share, Ink ink) {
    std::vector<Segment> segments;
    for (std::size_t begin = 0, end = 1; end < cells.size(); begin = end++) {
        const Heading way = heading_between(cells[begin], cells[end]);
        while (end + 1 < cells.size() && heading_between(cells[end], cells[end + 1]) == way) ++end;
        const auto [west, east] = std::minmax(cells[begin].x, cells[end].x);
        const auto [south, north] = std::minmax(cells[begin].y, cells[end].y);
        if (east < view.first.x || west > view.last.x || north < view.first.y || south > view.last.y) continue;
        segments.push_back({view.at(cells[begin]), view.at(cells[end])});
    }
    canvas.bars(segments, view.width(width_share), ink);
}

void draw_for_print(Canvas& canvas, const Viewport& view, const Maze& maze, std::span<const Cell> solution) {
    constexpr float solution_share = 0.25F;
    draw_path(canvas, view, solution, solution_share, palette::solution);
    const float arrow = std::clamp(view.cell * 0.4F, 5.0F, 9.0F);
    const auto draw_gap = [&](const Gap& gap, float direction) {
        const Vec side = view.at(side_of(gap));
        const Vec out = outwards(gap);
        const Vec middle = side + out * (1.2F * arrow);
        const Vec across{out.y * arrow * 0.7F, out.x * arrow * 0.7F};
        const Vec tip = out * (0.6F * arrow * direction);
        canvas.polygon(std::array{middle + tip, middle - tip + across, middle - tip - across}, palette::print);
        if (!solution.empty())
            canvas.bars(std::array{Segment{view.at(gap.cell), side}}, view.width(solution_share),
                        palette::solution);
    };
    const Canvas::Font letter{.size = view.cell * 0.6F, .ink = palette::print, .bold = true};
    const auto& [name, source, cell_mm, entrance, exit] = maze.label;
    const bool enters_at_start = entrance && entrance->cell == maze.start();
    const bool leaves_at_goal = exit && maze.is_goal(exit->cell);
    if (enters_at_start) draw_gap(*entrance, -1);
    if (leaves_at_goal) draw_gap(*exit, 1);
    if (!enters_at_start) canvas.text(view.at(maze.start()), "S", letter);
    for (const Cell goal : maze.goals()) {
        if (!leaves_at_goal || goal != exit->cell) canvas.text(view.at(goal), "G", letter);
    }
    draw_walls(canvas, view, maze, palette::print);
}

}  // namespace micromouse
