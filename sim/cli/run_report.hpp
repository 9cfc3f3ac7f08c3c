// What `run` prints.
#pragma once

#include <vector>

#include "base/json.hpp"
#include "controllers/run_options.hpp"

namespace micromouse {

struct RunReport {
    const std::string& maze_name;
    const Maze& maze;
    const std::string& mouse;
    const RunOptions& options;
    const Outcome& outcome;

    [[nodiscard]] std::string summary() const;

    /// `path` has a byte for each cell entered: the heading, or 4 for a lift to the start.
    void write(JsonWriter& out, const std::vector<std::uint8_t>& path) const;
};

inline constexpr std::uint8_t lifted_step = 4;

}  // namespace micromouse
