// Zooming and panning over a maze, and drawing one whose cells are too small for shapes.
#pragma once

#include <vector>

#include "draw/palette.hpp"
#include "draw/viewport.hpp"
#include "window/painter.hpp"

namespace micromouse {

class Camera {
  public:
    /// What the pointer is doing over the maze. Places are in cells.
    struct Pointer {
        Vec at;
        Vec before;
        bool over = false;
        bool pressed = false;
        bool held = false;

        /// Visits places close together along the way that it has moved since the last frame.
        template <class Visit>
        void sweep(Visit&& visit) const {
            const Vec way = at - before;
            const int steps = 1 + static_cast<int>(5 * std::hypot(way.x, way.y));
            for (int i = 1; i <= steps; ++i)
                visit(before + way * (static_cast<float>(i) / static_cast<float>(steps)));
        }
    };

    /// Makes the area an ImGui item. The wheel zooms it, and the right or the middle button drags it.
    Viewport place(const Maze& maze, Box area);

    [[nodiscard]] const Pointer& pointer() const { return pointer_; }
    [[nodiscard]] bool is_zoomed() const { return zoom_ > 1; }

    void zoom_by(float factor) { zoom_ = std::max(zoom_ * factor, 1.0F); }
    void show_all() { zoom_ = 1; }

    /// Zooms in on a cell until cells are at least this many pixels, when the camera is next placed.
    void close_in(Cell cell, float least_pixels);

    /// Pans just enough to keep a cell in view, when the camera is next placed.
    void follow(Cell cell) { followed_ = cell; }

  private:
    float zoom_ = 1;
    Vec centre_;  ///< In cells.
    float least_pixels_ = 0;
    std::optional<Cell> followed_;
    Pointer pointer_;
};

/// Keeps drawing inside an area, for as long as this lives.
class Clip {
  public:
    explicit Clip(Box area);
    ~Clip();
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
};

inline bool needs_overview(const Viewport& view) { return view.cell < 6; }

/// A line through cells. Its width is a share of a cell.
struct Trace {
    std::span<const Cell> cells;
    float width;
    Ink ink;
};

/// Draws the maze as an image with a pixel for each lattice point, or for every few of them, so that the cost
/// depends on the size of the screen and not of the maze.
template <class FloorInk>
void draw_overview(Painter& painter, const Viewport& view, const Maze& maze, Ink wall, FloorInk&& floor_ink,
                   std::span<const Trace> traces = {}) {
    if (view.first.x > view.last.x || view.first.y > view.last.y) return;
    const int stride = static_cast<int>(2 / view.cell + 0.6F) | 1;  // Odd, so that it meets floors and walls alike.
    const Ink wall_ink = stride == 1 ? wall : wall.towards(palette::floor, 0.6F);
    const int width = 2 * (view.last.x - view.first.x + 1) / stride + 1;
    const int height = 2 * (view.last.y - view.first.y + 1) / stride + 1;
    std::vector<Ink> pixels(static_cast<std::size_t>(width * height));
    auto pixel = pixels.begin();
    for (int row = 0; row < height; ++row) {
        for (Point point{2 * view.first.x, 2 * view.last.y + 2 - row * stride}; point.x <= 2 * view.last.x + 2;
             point.x += stride) {
            *pixel++ = maze.blocked(point) ? wall_ink : floor_ink(cell_at(point));
        }
    }
    for (const Trace& trace : traces) {
        const auto stamp = [&](Point point) {
            const int column = (point.x - 2 * view.first.x) / stride;
            const int row = (2 * view.last.y + 2 - point.y) / stride;
            if (column >= 0 && column < width && row >= 0 && row < height)
                pixels[static_cast<std::size_t>(row * width + column)] = trace.ink;
        };
        for (std::size_t i = 1; i < trace.cells.size(); ++i) {
            stamp(centre_of(trace.cells[i]));
            stamp(wall_of(trace.cells[i], heading_between(trace.cells[i], trace.cells[i - 1])));
        }
    }
    painter.screen().draw_image(view.box(view.first, view.last).inset(-view.cell / 4), width, pixels);
}

/// A maze with no run in it, at any zoom.
void draw_bare_maze(Painter& painter, const Viewport& view, const Maze& maze, std::span<const Trace> traces);

}  // namespace micromouse
