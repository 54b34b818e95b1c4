#pragma once

#include "cubist/robot/robot.hpp"

namespace cubist::bench {

/// Calibrates a simulated robot, which then scans and solves random cubes.
void six_motor(int cubes, const robot::SearchSettings& search);

/// Compares the planner with the original's approach, then scans and solves in the simulator.
void four_arm_robot();

} // namespace cubist::bench
