#pragma once

#include "cubist/robot/serial_robot.hpp"

namespace cubist::robot::cubotino {

/// The base version's unchanged firmware. A plan's one line is its solution message, and its moves
/// are the flips, spins and turns that the board will report. The references must outlive it.
std::unique_ptr<Robot> open_base_robot(const planning::Model& model, const SerialSettings& settings,
                                       LineLink::Opener open, const Surroundings& surroundings);

} // namespace cubist::robot::cubotino
