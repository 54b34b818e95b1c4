#pragma once

#include "cubist/robot/robot.hpp"

namespace cubist::bench {

/// Calibrates a simulated robot, which then scans and solves random cubes.
void six_motor(int cubes, const robot::SearchSettings& search);

/// Compares the planner with the original's approach, then scans and solves in the simulator.
void four_arm_robot();

struct PlanTrial {
    std::vector<std::string> rigs;
    int cubes = 100;
    int seed = 1;
    robot::SearchSettings search{.tables = TableChoice::Small, .threads = 1};
};

/// Plans for random cubes on each rig, and runs the plans in the simulator, after a scan if it can.
void robot_plans(const PlanTrial& trial);

} // namespace cubist::bench
