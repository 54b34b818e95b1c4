#pragma once

#include "cubist/robot/simulation.hpp"
#include "cubist/robot/six_motor/settings.hpp"

namespace cubist::robot::six_motor {

/// Lines that turn the simulation's cube as motors would. A write that a real robot would not
/// follow throws `DeviceError`. Both arguments must outlive the lines.
std::unique_ptr<OutputLines> simulate_motors(const Settings& settings, Simulation& simulation);

} // namespace cubist::robot::six_motor
