// Any maze file to a maze, and back.
#pragma once

#include <string>
#include <string_view>

#include "base/files.hpp"
#include "maze/maze.hpp"

namespace micromouse {

/// Reads any of the formats in docs/mazes.md. The content decides which.
Maze parse_maze(std::string_view bytes);

/// The formats that can be written.
enum class MazeFormat : std::uint8_t { json, drawing, num, binary, c_array };

MazeFormat format_named(std::string_view name);
MazeFormat format_for(const Path& path);

/// Refuses a format that cannot hold the maze, its start or its goal.
std::string write_maze(const Maze& maze, MazeFormat format);

void save_maze(const Maze& maze, const Path& path, MazeFormat format);

}  // namespace micromouse
