// Mazes on paper: a maze a page, with copies and solutions.
#pragma once

#include <functional>

#include "base/files.hpp"
#include "maze/maze.hpp"

namespace micromouse {

struct BookOptions {
    int mazes = 1;
    int copies = 1;
    int solutions = 0;
    bool letter_paper = false;
};

/// The plain copies of every maze come first, and the solutions follow at the back. `maze_at` is called when a maze
/// is needed, so that a long book holds one at a time. An SVG or a PNG takes one page, cut to the maze's shape.
void print_book(const Path& path, const BookOptions& options, const std::function<Maze(int)>& maze_at);

}  // namespace micromouse
