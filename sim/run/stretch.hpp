// One piece of a robot's motion, with its place and speed at each instant.
#pragma once

#include <cstdint>
#include <span>

#include <micromouse/ramp.hpp>
#include <micromouse/turns.hpp>

#include "maze/maze.hpp"

namespace micromouse {

/// In cells from the south-west post. The heading is in radians anticlockwise from east.
struct Pose {
    float x = 0;
    float y = 0;
    float heading = 0;
};

Pose pose_at(Point point, Bearing bearing);

inline Pose start_pose(const Maze& maze) {
    return pose_at(centre_of(maze.start()), bearing_of(maze.start_heading()));
}

struct Stretch {
    enum class Shape : std::uint8_t {
        line,
        search_in,   ///< The first half of a search turn.
        search_out,  ///< The second half. It gives the place and the bearing at which the first began.
        race_turn,
        spin,
        wait,
    };

    double start_seconds = 0;
    Ramp ramp{};         ///< In cells along the path; in degrees for a spin; in seconds for a wait.
    std::int16_t x = 0;  ///< The lattice point where it begins. The small types keep a long run small in memory.
    std::int16_t y = 0;
    std::uint8_t bearing = 0;
    Shape shape = Shape::wait;
    Turn turn = Turn::none;  ///< Of a race turn.
    std::int8_t hand = 0;    ///< Of a turn or a spin: 1 to the right, and -1 to the left.
    std::int8_t swing = 0;   ///< The eighths of a corner just before it, which the body makes up as it sets off.
    bool racing = false;

    static Stretch starting_at(Point point, Bearing bearing, Shape shape) {
        return {.x = static_cast<std::int16_t>(point.x),
                .y = static_cast<std::int16_t>(point.y),
                .bearing = static_cast<std::uint8_t>(bearing),
                .shape = shape};
    }

    /// A wait goes nowhere. Its ramp is there to last the time, as so many units at a steady one a second.
    static Ramp ramp_of_a_wait(float seconds) {
        return {.length = seconds, .acceleration = 1, .entry = 1, .peak = 1, .exit = 1};
    }

    [[nodiscard]] double end_seconds() const { return start_seconds + static_cast<double>(ramp.seconds()); }
    [[nodiscard]] bool travels() const { return shape != Shape::spin && shape != Shape::wait; }

    /// `distance` is in the units of the ramp.
    [[nodiscard]] Pose pose_along(float distance) const;
    [[nodiscard]] Pose end_pose() const { return pose_along(ramp.length); }

    /// Before the stretch and after it, these give its ends.
    [[nodiscard]] float distance_at(double seconds) const;
    [[nodiscard]] float cells_a_second_at(double seconds) const;
    [[nodiscard]] Pose pose_at_time(double seconds) const { return pose_along(distance_at(seconds)); }
};

/// The position of the stretch that is under way at a time. The motion must not be empty.
std::size_t stretch_at(std::span<const Stretch> motion, double seconds);

}  // namespace micromouse
