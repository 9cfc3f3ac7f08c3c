// A maze that is being edited: its changes, their undoing, and its file.
#pragma once

#include <vector>

#include "maze/formats/formats.hpp"

namespace micromouse {

class Draft {
  public:
    /// `name` is what the maze was opened as. It is saved back there if that is a file, or the name of a new one.
    Draft(Maze maze, const std::string& name);

    [[nodiscard]] const Maze& maze() const { return maze_; }
    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] bool is_unsaved() const { return !maze_.same_layout(saved_); }

    /// Counts up with every change to the maze.
    [[nodiscard]] int revision() const { return revision_; }

    /// The changes from here to the next call are undone together.
    void begin_stroke() { stroke_open_ = false; }
    void set_wall(Point side, bool present);

    /// On the start itself, this turns it to the right.
    void place_start(Cell cell);

    /// The last goal cannot be taken away.
    void set_goal(Cell cell, bool goal);

    [[nodiscard]] bool can_undo() const { return !undo_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_.empty(); }
    void undo() { travel(undo_, redo_); }
    void redo() { travel(redo_, undo_); }

    /// Saves in the file's own format. If the file holds more than this would write, such as notes, it is first
    /// copied to NAME.orig, which is returned.
    std::optional<Path> save();
    void save_as(const Path& path);

  private:
    /// What a stroke replaced.
    struct Stroke {
        std::vector<std::pair<Point, std::uint8_t>> sides;
        Cell start;
        std::optional<Heading> heading;
        std::vector<Cell> goals;
    };

    [[nodiscard]] Stroke snapshot() const;
    Stroke& stroke();
    void travel(std::vector<Stroke>& from, std::vector<Stroke>& to);

    Maze maze_;
    Maze saved_;
    Path path_;
    std::vector<Stroke> undo_;
    std::vector<Stroke> redo_;
    bool stroke_open_ = false;
    int revision_ = 0;
};

}  // namespace micromouse
