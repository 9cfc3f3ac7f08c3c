// The parts of a textbook flood-fill mouse that the five faulty controllers here share. These parts are sound.
#pragma once

#include <array>
#include <cstddef>

#include <micromouse/mouse.hpp>

namespace textbook {

using micromouse::Cell;
using micromouse::Heading;
using micromouse::Mouse;

/// A value for each cell of a classic maze.
template <class Value>
struct Grid {
    std::array<Value, 256> values{};

    Value& operator[](Cell cell) { return values[static_cast<std::size_t>(cell.y * 16 + cell.x)]; }
};

/// Unseen sides count as open.
class Map {
  public:
    explicit Map(Mouse& mouse) : mouse_(mouse) {}

    /// True if it saw a new wall.
    bool look() {
        const Cell here = mouse_.cell();
        const unsigned before = walls_[here];
        const unsigned exits = mouse_.walls().exits(mouse_.heading());
        for (const Heading way : micromouse::headings) {
            if (way == opposite(mouse_.heading()) || (exits & bit(way)) != 0) continue;
            walls_[here] |= bit(way);
            if (mouse_.contains(neighbour(here, way))) walls_[neighbour(here, way)] |= bit(opposite(way));
        }
        return walls_[here] != before;
    }

    bool open(Cell cell, Heading way) {
        return mouse_.contains(neighbour(cell, way)) && (walls_[cell] & bit(way)) == 0;
    }

    /// The open side whose cell has the lowest distance.
    template <class Distance>
    Heading downhill(Cell cell, Grid<Distance>& distances) {
        Heading best = Heading::north;
        for (const Heading way : micromouse::headings) {
            if (!open(cell, way)) continue;
            if (!open(cell, best) || distances[neighbour(cell, way)] < distances[neighbour(cell, best)]) best = way;
        }
        return best;
    }

    /// Floods from the goal. The queue is a ring of `QueueSize` cells, which nothing checks for overflow.
    template <class Distance, std::size_t QueueSize = 256>
    Grid<Distance> flood(Distance unreached) {
        Grid<Distance> distances;
        distances.values.fill(unreached);
        std::array<Cell, QueueSize> queue{};
        std::size_t head = 0;
        std::size_t tail = 0;
        const auto reach = [&](Cell cell, int distance) {
            distances[cell] = static_cast<Distance>(distance);
            queue[tail] = cell;
            tail = (tail + 1) % QueueSize;
        };
        for (const Cell goal : mouse_.goals()) reach(goal, 0);
        for (; head != tail; head = (head + 1) % QueueSize) {
            const Cell cell = queue[head];
            for (const Heading way : micromouse::headings) {
                if (open(cell, way) && distances[neighbour(cell, way)] == unreached)
                    reach(neighbour(cell, way), distances[cell] + 1);
            }
        }
        return distances;
    }

    /// Drives to the goal, down the distances that `measure` gives.
    template <class Measure>
    void search(Measure&& measure) {
        for (auto distances = measure(); !mouse_.at_goal();) {
            if (look()) distances = measure();
            mouse_.go(downhill(mouse_.cell(), distances));
        }
    }

  private:
    Mouse& mouse_;
    Grid<unsigned> walls_;
};

}  // namespace textbook
