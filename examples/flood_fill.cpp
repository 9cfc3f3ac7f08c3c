// The flood fill that every course teaches, as a whole controller:  micromouse watch --mouse flood_fill.cpp
//
// Pour water in at the goal, and number each cell by how many moves the water takes to get there. From any cell,
// the way to the goal is then always to a neighbour with a lower number. The mouse does not know the walls at
// first, so it supposes that there are none, and floods again whenever it finds one.
//
// It always ends. Between two new walls every move lowers the mouse's number, and the walls must run out.
// It trusts its sensors, so under --misread it may crash, or give up on a maze that has a route.
#include <array>
#include <cstddef>
#include <queue>
#include <vector>

#include <micromouse/mouse.hpp>

using micromouse::Cell;
using micromouse::Heading;
using micromouse::headings;
using micromouse::Mouse;
using micromouse::Side;

namespace {

/// The distance of a cell that the water cannot reach.
constexpr int unreachable = -1;

class FloodFill {
  public:
    explicit FloodFill(Mouse& mouse)
        : mouse_(mouse), cells_(static_cast<std::size_t>(mouse.width() * mouse.height())) {}

    void run() {
        flood();
        while (!mouse_.at_goal()) {
            const bool found_a_wall = look();
            if (found_a_wall) flood();

            // The map has no wall that is not really there. So if it has no route, then neither has the maze.
            if (at(mouse_.cell()).distance == unreachable) return mouse_.no_route();

            // It cannot see behind itself, so it turns first, and moves only after it has looked that way.
            // If somebody lifts it back to the start, `mouse_.cell()` says so, and the map is as good as before.
            const Heading way = way_downhill();
            if (way == opposite(mouse_.heading())) {
                mouse_.turn_around();
            } else {
                mouse_.go(way);
            }
        }
    }

  private:
    /// What the mouse knows about one cell.
    struct Knowledge {
        std::array<bool, 4> walls{};  ///< By heading. A side that it has not seen counts as open.
        int distance = unreachable;   ///< The moves to the goal, if there are no more walls than these.
    };

    Knowledge& at(Cell cell) { return cells_[static_cast<std::size_t>(cell.y * mouse_.width() + cell.x)]; }

    bool is_open(Cell cell, Heading way) {
        return mouse_.contains(neighbour(cell, way)) && !at(cell).walls[index(way)];
    }

    /// Reads the three sensors into the map. True if that added a wall.
    bool look() {
        const micromouse::Walls seen = mouse_.walls();
        const int walls_before = walls_found_;
        if (seen.left) add_wall(Side::left);
        if (seen.front) add_wall(Side::front);
        if (seen.right) add_wall(Side::right);
        return walls_found_ > walls_before;
    }

    /// A wall stands between two cells, so both must hear of it.
    void add_wall(Side side) {
        const Cell here = mouse_.cell();
        const Heading way = turned(mouse_.heading(), side);
        if (!is_open(here, way)) return;  // It is the outer wall, or is in the map already.
        at(here).walls[index(way)] = true;
        at(neighbour(here, way)).walls[index(opposite(way))] = true;
        ++walls_found_;
    }

    /// A breadth-first search from the goal. The queue hands cells back in the order in which they were reached, so
    /// the first number that a cell gets is its lowest.
    void flood() {
        for (Knowledge& cell : cells_) cell.distance = unreachable;
        mouse_.clear_notes();

        std::queue<Cell> queue;
        for (const Cell goal : mouse_.goals()) {
            at(goal).distance = 0;
            queue.push(goal);
        }
        while (!queue.empty()) {
            const Cell cell = queue.front();
            queue.pop();
            mouse_.set_number(cell, at(cell).distance);  // Shown in the window.
            for (const Heading way : headings) {
                const Cell next = neighbour(cell, way);
                if (!is_open(cell, way) || at(next).distance != unreachable) continue;
                at(next).distance = at(cell).distance + 1;
                queue.push(next);
            }
        }
    }

    /// The way to a neighbour that is nearer the goal. Straight on comes first, since turning takes time.
    Heading way_downhill() {
        const Cell here = mouse_.cell();
        for (const Side side : {Side::front, Side::left, Side::right}) {
            const Heading way = turned(mouse_.heading(), side);
            if (is_open(here, way) && at(neighbour(here, way)).distance < at(here).distance) return way;
        }
        return opposite(mouse_.heading());  // The water came from somewhere, so it must have been from behind.
    }

    Mouse& mouse_;
    std::vector<Knowledge> cells_;
    int walls_found_ = 0;
};

}  // namespace

void drive(Mouse& mouse) { FloodFill(mouse).run(); }
