// The flags that say what kind of maze to generate.
#pragma once

#include "cli/common_flags.hpp"

namespace micromouse {

struct MazeRecipe {
    bool contest = false;
    std::optional<Size> size;
    std::uint64_t seed = 1;
    std::optional<double> min_path;

    void declare(Arguments& arguments);

    /// Number 0 has the seed, and each next one the seed after.
    [[nodiscard]] Maze make(std::int64_t number) const;
};

}  // namespace micromouse
