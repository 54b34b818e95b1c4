#pragma once

#include "cubist/robot/planning/router.hpp"
#include "cubist/robot/robot.hpp"

namespace cubist::robot::planning {

/// Puts a solution, in the cube's own faces, into a robot's form.
using PlanMaker = std::function<Plan(const Algorithm& solution)>;

/// The planner of every robot. It looks for the solution whose route between `ends` is quickest.
/// A method other than two-phase gives its own solution, which is only routed.
/// Throws `InvalidArgument` for a method that does not take the robot's cubes.
std::unique_ptr<Planner> make_planner(std::shared_ptr<const Router> router, const Ends& ends,
                                      TableStore& store, const SearchSettings& settings,
                                      PlanMaker make_plan);

} // namespace cubist::robot::planning
