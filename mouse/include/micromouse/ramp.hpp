// The quickest way over a distance: speed up, cruise, brake.
#pragma once

#include <algorithm>
#include <cmath>

namespace micromouse {

/// Any unit of length serves, and degrees too; time is in seconds.
struct Ramp {
    float length = 0;
    float acceleration = 1;
    float entry = 0;  ///< The speed at the start,
    float peak = 0;   ///< while cruising,
    float exit = 0;   ///< and at the end.

    /// The two end speeds must be within reach of each other.
    static Ramp over(float length, float limit, float acceleration, float entry, float exit) {
        const float reachable = std::sqrt(acceleration * length + (entry * entry + exit * exit) / 2);
        return {length, acceleration, entry, std::max({std::min(limit, reachable), entry, exit}), exit};
    }

    /// The same, with each end as fast as its own limit, the ramp's limit and the other end allow.
    static Ramp within(float length, float limit, float acceleration, float entry_limit, float exit_limit) {
        float entry = std::min(entry_limit, limit);
        float exit = std::min(exit_limit, limit);
        const float most_change = 2 * acceleration * length;  // Of the speed's square.
        if (entry * entry > exit * exit + most_change) entry = std::sqrt(exit * exit + most_change);
        if (exit * exit > entry * entry + most_change) exit = std::sqrt(entry * entry + most_change);
        return over(length, limit, acceleration, entry, exit);
    }

    [[nodiscard]] float seconds() const {
        if (length <= 0) return 0;
        return (2 * peak - entry - exit) / acceleration + (length - run_up(entry) - run_up(exit)) / peak;
    }

    /// The time at which it has covered a distance.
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

    /// The speed after accelerating over a distance, with no limit.
    [[nodiscard]] float speed_after(float speed, float distance) const {
        return std::sqrt(speed * speed + 2 * acceleration * distance);
    }

    /// The distance between a speed and the peak.
    [[nodiscard]] float run_up(float speed) const { return (peak * peak - speed * speed) / (2 * acceleration); }
};

}  // namespace micromouse
