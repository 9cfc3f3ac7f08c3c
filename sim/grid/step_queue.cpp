#include "grid/step_queue.hpp"

namespace micromouse {

StepQueue::StepQueue(const Timing& timing) {
    const Robot& robot = timing.robot();
    const auto set = [&](Gait gait, float cells, float speed_mm_s, float acceleration_mm_s2) {
        Limits& limits = limits_.at(static_cast<std::size_t>(gait));
        limits = {cells, acceleration_mm_s2 / robot.cell_mm, speed_mm_s / robot.cell_mm};
        limits.can_stop = limits.fastest_entry(0) == limits.speed;
        const float braking_cells = limits.speed * limits.speed / (2 * limits.acceleration);
        longest_braking_ = std::max(longest_braking_, static_cast<std::size_t>(std::ceil(braking_cells / cells)));
    };
    const float searching = robot.search_acceleration_mm_s2;
    const float cornering = std::min(timing.search_turn_speed(), timing.search_speed());
    set(Gait::search, 0.5F, timing.search_speed(), searching);
    set(Gait::search_diagonal, diagonal_unit, timing.search_speed(), searching);
    set(Gait::fast, 0.5F, robot.top_speed_mm_s, robot.acceleration_mm_s2);
    set(Gait::fast_diagonal, diagonal_unit, robot.diagonal_speed_mm_s, robot.diagonal_acceleration_mm_s2);
    set(Gait::cornering, 0.5F, cornering, searching);
    set(Gait::cornering_diagonal, diagonal_unit, cornering, searching);
    set(Gait::curve, search_curve.length() / 2, timing.search_turn_speed(), searching);
}

StepQueue::Crossing StepQueue::work_out(const Limits& limits, float entry, float allowed_exit) {
    const float exit =
        std::min(allowed_exit, Ramp{.acceleration = limits.acceleration}.speed_after(entry, limits.length));
    // If the next command turned out to need a quicker stop than a search allows, the robot brakes harder.
    const float braking = std::max(limits.acceleration, (entry * entry - exit * exit) / (2 * limits.length));
    const Ramp ramp = Ramp::over(limits.length, limits.speed, braking, entry, exit);
    return {allowed_exit, ramp, ramp.seconds()};
}

}  // namespace micromouse
