// Robot profiles: the shipped ones, and users' own.
#pragma once

#include <string>

#include <micromouse/robot.hpp>

#include "base/json.hpp"
#include "maze/maze.hpp"

namespace micromouse {

struct Profile {
    std::string name;
    Robot robot;
};

Profile profile_from_json(const Json& json);
void write_json(JsonWriter& out, const Profile& profile);

/// A shipped name or a file.
Profile load_profile(const std::string& name);

/// `expert`, or `half-size` if the maze has 90 mm cells or is too large to be classic.
const Profile& default_profile(const Maze& maze);

/// The robot on the maze's own cells, if its file gives their size. Refuses a body that would touch the walls.
Robot fit_robot(const Profile& profile, const Maze& maze);

/// The largest body that clears every turn, as shares of the cell.
inline constexpr float widest_body = 0.52F;
inline constexpr float longest_body = 0.62F;

}  // namespace micromouse
