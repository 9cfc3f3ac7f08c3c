// Digs passages through a fully walled maze, never into a cell twice, so that they form a tree.
#pragma once

#include <optional>
#include <vector>

#include <micromouse/random.hpp>

#include "maze/maze.hpp"

namespace micromouse {

/// Which cells of a maze have been used.
class Carver {
  public:
    explicit Carver(Maze& maze) : maze_(maze), used_(static_cast<std::size_t>(maze.cell_count())) {}

    void use(Cell cell, bool used = true) { used_[maze_.index_of(cell)] = used ? 1 : 0; }
    [[nodiscard]] bool is_free(Cell cell) const { return maze_.contains(cell) && used_[maze_.index_of(cell)] == 0; }

    /// A random heading that leads to a free cell.
    [[nodiscard]] std::optional<Heading> pick_way(Cell cell, Random& random) const {
        std::array<Heading, 4> ways{};
        std::size_t count = 0;
        for (const Heading heading : headings) {
            ways[count] = heading;
            count += is_free(neighbour(cell, heading)) ? 1U : 0U;
        }
        if (count == 0) return std::nullopt;
        return ways[static_cast<std::size_t>(random.below(static_cast<int>(count)))];
    }

    /// Opens the wall, and returns the cell behind it.
    Cell dig(Cell cell, Heading heading) {
        maze_.set_wall(cell, heading, false);
        use(neighbour(cell, heading));
        return neighbour(cell, heading);
    }

  private:
    Maze& maze_;
    std::vector<std::uint8_t> used_;
};

}  // namespace micromouse
