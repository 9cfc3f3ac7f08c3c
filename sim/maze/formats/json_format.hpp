// The project's own maze file, and the open-sides JSON of MicromouseSim.
#pragma once

#include "base/json.hpp"
#include "maze/maze.hpp"

namespace micromouse {

Maze maze_from_json(const Json& json);
void write_json(JsonWriter& out, const Maze& maze);

}  // namespace micromouse
