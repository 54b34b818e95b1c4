#pragma once

#include "cubist/robot/robot.hpp"

namespace cubist::bench {

/// Calibrates a simulated robot, which then scans and solves random cubes.
void six_motor(int cubes, const robot::SearchSettings& search);

} // namespace cubist::bench
