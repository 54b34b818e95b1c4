#pragma once

#include "cubist/robot/cubotino/pi_robot.hpp"

namespace cubist::robot::cubotino {

/// The cover and the holder of a simulated robot, moved by nothing but their pulses. A pulse that
/// would jam a real one throws `DeviceError`. The references must outlive them.
PiOutputs simulate_servos(const ServoSettings& settings, Simulation& simulation);

} // namespace cubist::robot::cubotino
