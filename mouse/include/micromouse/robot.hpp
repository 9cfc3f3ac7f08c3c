// The size and the limits of a robot. docs/contests.md describes each field.
#pragma once

namespace micromouse {

struct Robot {
    float cell_mm = 0;
    float width_mm = 0;
    float length_mm = 0;

    float search_speed_mm_s = 0;
    float search_turn_speed_mm_s = 0;
    float search_acceleration_mm_s2 = 0;

    float top_speed_mm_s = 0;
    float acceleration_mm_s2 = 0;
    float diagonal_speed_mm_s = 0;
    float diagonal_acceleration_mm_s2 = 0;

    float turn_45_mm_s = 0;
    float turn_90_mm_s = 0;
    float turn_135_mm_s = 0;
    float turn_180_mm_s = 0;
    float turn_v90_mm_s = 0;

    float spin_speed_deg_s = 0;
    float spin_acceleration_deg_s2 = 0;
};

}  // namespace micromouse
