#pragma once

#include "cubist/robot/cubotino/base_firmware.hpp"
#include "cubist/robot/port.hpp"
#include "cubist/robot/simulation.hpp"

namespace cubist::robot::cubotino {

/// A stand-in for the base version's firmware and servos, behind a port. It moves the cube by
/// nothing but the messages that it gets. The simulation must outlive it.
std::unique_ptr<Port> open_virtual_base(const BaseTimes& times, Simulation& simulation);

} // namespace cubist::robot::cubotino
