// The line that a player draws through a maze.
#pragma once

#include <vector>

#include "maze/maze.hpp"

namespace micromouse {

class Tracer {
  public:
    explicit Tracer(const Maze& maze) : maze_(maze), on_line_(static_cast<std::size_t>(maze.cell_count())) {
        extend(maze.start());
    }

    [[nodiscard]] const std::vector<Cell>& line() const { return line_; }
    [[nodiscard]] Cell head() const { return line_.back(); }
    [[nodiscard]] bool is_on_line(Cell cell) const {
        return maze_.contains(cell) && on_line_[maze_.index_of(cell)];
    }
    [[nodiscard]] bool is_solved() const { return maze_.is_goal(head()); }

    /// A wall stops it, and stepping onto the line rubs out what came after. True if the head moved.
    bool step(Heading heading) {
        if (is_solved() || maze_.wall(head(), heading)) return false;
        const Cell next = neighbour(head(), heading);
        is_on_line(next) ? back_to(next) : extend(next);
        return true;
    }

    /// Steps ever nearer to a cell until it is there or walls are in the way.
    void pull_towards(Cell target) {
        for (bool moved = true; moved && head() != target;) {
            const int east = target.x - head().x;
            const int north = target.y - head().y;
            const auto across = [&] { return east != 0 && step(east > 0 ? Heading::east : Heading::west); };
            const auto along = [&] { return north != 0 && step(north > 0 ? Heading::north : Heading::south); };
            moved = east * east > north * north ? across() || along() : along() || across();
        }
    }

    /// The cell must be on the line.
    void back_to(Cell cell) {
        for (; head() != cell; line_.pop_back()) on_line_[maze_.index_of(head())] = false;
    }

  private:
    void extend(Cell cell) {
        line_.push_back(cell);
        on_line_[maze_.index_of(cell)] = true;
    }

    const Maze& maze_;
    std::vector<Cell> line_;
    std::vector<bool> on_line_;
};

}  // namespace micromouse
