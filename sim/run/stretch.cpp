#include "run/stretch.hpp"

namespace micromouse {
namespace {

/// Over this many cells, the body swings round after a turn between two lines.
constexpr float swing_cells = 0.3F;

void run_straight(Pose& pose, float distance) {
    pose.x += distance * std::cos(pose.heading);
    pose.y += distance * std::sin(pose.heading);
}

Pose along_curve(Pose pose, const Curve& curve, float hand, float distance) {
    run_straight(pose, std::min(distance, curve.lead));
    const float angle = std::clamp(distance - curve.lead, 0.0F, curve.arc()) / curve.radius;
    pose.heading -= hand * angle / 2;
    run_straight(pose, 2 * curve.radius * std::sin(angle / 2));  // The arc's chord.
    pose.heading -= hand * angle / 2;
    run_straight(pose, std::max(distance - curve.lead - curve.arc(), 0.0F));
    return pose;
}

float time_into(const Stretch& stretch, double seconds) {
    return std::clamp(static_cast<float>(seconds - stretch.start_seconds), 0.0F, stretch.ramp.seconds());
}

}  // namespace

Pose pose_at(Point point, Bearing bearing) {
    return {static_cast<float>(point.x) / 2, static_cast<float>(point.y) / 2,
            (2 - static_cast<float>(bearing)) * Curve::eighth_rad};
}

Pose Stretch::pose_along(float distance) const {
    Pose pose = pose_at({x, y}, bearing);
    switch (shape) {
        case Shape::wait: break;
        case Shape::spin: pose.heading -= static_cast<float>(hand) * distance / 45 * Curve::eighth_rad; break;
        case Shape::line: run_straight(pose, distance); break;
        case Shape::search_in: pose = along_curve(pose, search_curve, hand, distance); break;
        case Shape::search_out:
            pose = along_curve(pose, search_curve, hand, search_curve.length() / 2 + distance);
            break;
        case Shape::race_turn: pose = along_curve(pose, curve_of(turn), hand, distance); break;
    }
    pose.heading += static_cast<float>(swing) * Curve::eighth_rad * std::max(1 - distance / swing_cells, 0.0F);
    return pose;
}

std::size_t stretch_at(std::span<const Stretch> motion, double seconds) {
    const auto next = std::ranges::upper_bound(motion, seconds, {}, &Stretch::start_seconds);
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(next - motion.begin(), 1) - 1);
}

float Stretch::distance_at(double seconds) const { return ramp.distance_at(time_into(*this, seconds)); }

float Stretch::cells_a_second_at(double seconds) const {
    return travels() ? std::max(ramp.speed_at(time_into(*this, seconds)), 0.0F) : 0;
}

}  // namespace micromouse
