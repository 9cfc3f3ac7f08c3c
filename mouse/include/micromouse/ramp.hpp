// The quickest way over a distance: speed up, cruise, brake.
#pragma once

#include <algorithm>
#include <cmath>

namespace micromouse {

/// Any unit of length serves, and degrees too; time is in seconds. The two end speeds must be within reach of each
/// other.
struct Ramp {
    float length = 0;
    float acceleration = 1;
    float entry = 0;
    float peak = 0;
    float exit = 0;

    static Ramp over(float length, float limit, float acceleration, float entry, float exit) {
        const float reachable = std::sqrt(acceleration * length + (entry * entry + exit * exit) / 2);
        return {length, acceleration, entry, std::max({std::min(limit, reachable), entry, exit}), exit};
    }

    [[nodiscard]] float seconds() const {
        if (length <= 0) return 0;
        return (2 * peak - entry - exit) / acceleration + (length - run_up(entry) - run_up(exit)) / peak;
    }

    [[nodiscard]] float seconds_to(float distance) const {
        if (distance <= run_up(entry)) return (speed_after(entry, distance) - entry) / acceleration;
        if (length - distance < run_up(exit)) {
            return seconds() - (speed_after(exit, std::max(length - distance, 0.0F)) - exit) / acceleration;
        }
        return (peak - entry) / acceleration + (distance - run_up(entry)) / peak;
    }

    [[nodiscard]] float speed_at(float time) const {
        return std::min({entry + acceleration * time, peak, exit + acceleration * (seconds() - time)});
    }

    [[nodiscard]] float distance_at(float time) const {
        const float rising = (peak - entry) / acceleration;
        const float left = seconds() - time;
        if (time <= rising) return (entry + acceleration * time / 2) * time;
        if (left < (peak - exit) / acceleration) return length - (exit + acceleration * left / 2) * left;
        return run_up(entry) + peak * (time - rising);
    }

    [[nodiscard]] float speed_after(float speed, float distance) const {
        return std::sqrt(speed * speed + 2 * acceleration * distance);
    }

    /// The distance between a speed and the peak.
    [[nodiscard]] float run_up(float speed) const { return (peak * peak - speed * speed) / (2 * acceleration); }
};

}  // namespace micromouse
