#pragma once

#include "cubist/robot/six_motor/settings.hpp"

namespace cubist::robot::six_motor {

/// Claims the lines, with the coils off. `settings` must outlive the robot.
std::unique_ptr<Robot> open_machine(const Settings& settings, const Surroundings& surroundings);

} // namespace cubist::robot::six_motor
