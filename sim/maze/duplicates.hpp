// Finds mazes whose walls repeat an earlier maze's, also when mirrored or rotated.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "maze/maze.hpp"

namespace micromouse {

struct Likeness {
    std::size_t original = 0;  ///< The number that was given with the earlier maze.
    int walls_differing = 0;
    std::string_view transform;  ///< What turns this maze into the earlier one. Empty if nothing is needed.
};

class DuplicateFinder {
  public:
    /// Returns the closest earlier maze that differs in at most one wall in forty, and at most 64.
    std::optional<Likeness> add(const Maze& maze, std::size_t number);

  private:
    struct Entry {
        std::size_t number;
        int width;
        int height;
        std::vector<std::uint64_t> walls;
    };

    std::vector<Entry> entries_;
    std::unordered_multimap<std::uint64_t, std::size_t> by_band_;
};

}  // namespace micromouse
