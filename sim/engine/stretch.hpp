// One piece of a robot's motion, with its place and speed at each instant.
#pragma once

#include <cstdint>
#include <span>

#include <micromouse/ramp.hpp>

#include "maze/lattice.hpp"

namespace micromouse {

/// In cells from the south-west post. The heading is in radians anticlockwise from east.
struct Pose {
    float x = 0;
    float y = 0;
    float heading = 0;
};

Pose pose_at(Point point, Bearing bearing);

struct Stretch {
    /// A `Turn` is also a shape: that curve.
    enum class Shape : std::uint8_t { line = 8, search_in, search_out, spin, wait };

    double start_seconds = 0;
    Ramp ramp{};         ///< In cells along the path; in degrees for a spin; in seconds for a wait.
    std::int16_t x = 0;  ///< The lattice point where it begins. Both halves of a search turn give the turn's own.
    std::int16_t y = 0;
    std::uint8_t bearing = 0;
    Shape shape = Shape::wait;
    std::int8_t swing = 0;  ///< 1 for a turn to the right and -1 to the left. For a line, the eighths just turned.
    bool racing = false;

    [[nodiscard]] double end_seconds() const { return start_seconds + static_cast<double>(ramp.seconds()); }
    [[nodiscard]] bool travels() const { return shape != Shape::spin && shape != Shape::wait; }

    /// `distance` is in the units of the ramp.
    [[nodiscard]] Pose pose_along(float distance) const;

    /// Before the stretch and after it, these give its ends.
    [[nodiscard]] float distance_at(double seconds) const;
    [[nodiscard]] float cells_a_second_at(double seconds) const;
    [[nodiscard]] Pose pose_at_time(double seconds) const { return pose_along(distance_at(seconds)); }
};

/// The position of the stretch that is under way at a time. The motion must not be empty.
std::size_t stretch_at(std::span<const Stretch> motion, double seconds);

}  // namespace micromouse
