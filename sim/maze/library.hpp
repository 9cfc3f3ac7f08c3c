// Finds the maze that a user names: a shipped one, a generated one or a file.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maze/maze.hpp"

namespace micromouse {

inline constexpr std::string_view default_maze = "japan-1982";

/// Oldest first.
std::vector<std::string> shipped_mazes();

/// The name under which `load_maze` generates the classic contest maze of a seed.
std::string generated_name(std::uint64_t seed);

/// A maze with no name of its own gets its file's.
Maze load_maze(const std::string& name);

/// Replaces each folder by the maze files in it.
std::vector<std::string> expand_folders(std::span<const std::string> names);

}  // namespace micromouse
