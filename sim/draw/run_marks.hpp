// What a run has left on the maze: seen walls, visits, and the controller's notes.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <micromouse/mouse.hpp>

#include "maze/maze.hpp"
#include "run/event.hpp"

namespace micromouse {

/// One word for each lattice point. A side's word holds its flags, a centre's the marks of its cell, and the word
/// of a cell's south-west post the number of its text.
class RunMarks {
  public:
    enum SideFlag : std::uint32_t { seen_open = 1, seen_wall = 2, claimed = 4, driven = 8, on_route = 16 };
    enum class Junction : std::uint8_t { none, on_stack, popped };

    /// Flipping these bits of this word makes a change, and flipping them again takes it back.
    struct Change {
        std::uint32_t word;
        std::uint32_t bits;
    };

    explicit RunMarks(const Maze& maze) : maze_(maze), words_(maze.lattice().size()) {}

    [[nodiscard]] bool has(Point side, SideFlag flag) const { return (words_[maze_.index_of(side)] & flag) != 0; }
    [[nodiscard]] int visits(Cell cell) const { return static_cast<int>(read(cell, visits_field)); }
    [[nodiscard]] Colour colour(Cell cell) const { return static_cast<Colour>(read(cell, colour_field)); }
    [[nodiscard]] unsigned blocked_exits(Cell cell) const { return read(cell, blocks_field); }
    [[nodiscard]] Junction junction(Cell cell) const { return static_cast<Junction>(read(cell, junction_field)); }
    [[nodiscard]] std::uint32_t text_number(Cell cell) const {
        return words_[maze_.index_of(Point{2 * cell.x, 2 * cell.y})];
    }

    void flip(Change change) { words_[change.word] ^= change.bits; }

  private:
    friend class Marker;

    struct Field {
        unsigned shift;
        std::uint32_t most;
    };

    static constexpr Field visits_field{0, 0xFFFF};
    static constexpr Field colour_field{16, 0x1F};
    static constexpr Field blocks_field{21, 0xF};
    static constexpr Field junction_field{25, 0x3};

    [[nodiscard]] std::uint32_t read(Cell cell, Field field) const {
        return words_[maze_.index_of(centre_of(cell))] >> field.shift & field.most;
    }

    const Maze& maze_;
    std::vector<std::uint32_t> words_;
};

/// Reads a run's events, and keeps its marks up to date.
class Marker {
  public:
    /// Junctions form a tree, in which the stack at any moment is the path from one of them down to number 0.
    struct StackEntry {
        Cell cell;
        std::uint32_t below = 0;
        std::uint32_t depth = 0;
    };

    /// With a `history`, every change is also appended to that.
    explicit Marker(const Maze& maze, std::vector<RunMarks::Change>* history = nullptr);

    void on_event(const Event& event);

    [[nodiscard]] const RunMarks& marks() const { return marks_; }
    [[nodiscard]] const std::vector<Event::Label>& texts() const { return texts_; }
    [[nodiscard]] const std::vector<StackEntry>& junctions() const { return junctions_; }
    [[nodiscard]] std::uint32_t stack_top() const { return top_; }
    [[nodiscard]] Cell cell() const { return cell_; }

  private:
    void write(Point point, std::uint32_t mask, std::uint32_t value);
    void write(Cell cell, RunMarks::Field field, std::uint32_t value);
    void enter(Cell cell);
    void visit(Cell cell);
    void pop_route();

    const Maze& maze_;
    RunMarks marks_;
    std::vector<RunMarks::Change>* history_;
    std::vector<Event::Label> texts_{Event::Label{}};
    std::map<Event::Label, std::uint32_t> text_numbers_{{Event::Label{}, 0}};
    std::vector<StackEntry> junctions_{StackEntry{}};
    std::uint32_t top_ = 0;
    std::vector<Point> route_;  ///< The sides crossed since the first junction, less those that were crossed back.
    Cell cell_;
};

}  // namespace micromouse
