// Empty drivers, so that tools/cross-compile can link the firmware and measure it.
#include <micromouse/turns.hpp>

bool sensor_sees_wall(micromouse::Side /*side*/) { return false; }
void motors_turn(micromouse::Side /*side*/) {}
void motors_forward(int /*cells*/) {}
void motors_queue_leg(micromouse::Leg /*leg*/) {}
