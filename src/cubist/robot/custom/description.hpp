#pragma once

// The parts and actions that a rig file lists, which docs/your-own-robot.md describes.

#include "cubist/robot/planning/router.hpp"
#include "cubist/robot/section.hpp"

namespace cubist::robot::custom {

/// A state is a position for each part, and those count that the actions reach from the start.
/// Reads `parts`, `start`, `look`, `forbidden` and `actions`.
planning::Model read_model(const Section& file, int size);

/// Refuses a mechanism that cannot solve every cube, or cannot then get back to its start.
void check_model(const planning::Router& router, const Section& file);

/// A text or a list of them, each fit to send as a line. None if it is absent.
std::vector<std::string> read_lines(const Setting& setting);

} // namespace cubist::robot::custom
