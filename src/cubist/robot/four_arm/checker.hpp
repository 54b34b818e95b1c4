#pragma once

#include "cubist/robot/four_arm/drive.hpp"

namespace cubist::robot::four_arm {

/// Follows orders from arms that stand square, and gives what they do to the cube. Throws
/// `Internal` at the first that could drop it, jam it, or turn a motor the way that it must not.
/// It knows nothing of actions, so a planner's mistake is not repeated here.
Algorithm check_mechanics(const std::vector<Batch>& batches, Servos servos, const Drive& drive);

} // namespace cubist::robot::four_arm
