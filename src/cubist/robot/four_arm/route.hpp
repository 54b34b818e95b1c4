#pragma once

#include "cubist/robot/four_arm/actions.hpp"
#include "cubist/robot/planning/router.hpp"

namespace cubist::robot::four_arm {

/// Three states: all arms grip, or either pair holds the cube alone.
planning::Model model_of(int size, const Costs& costs);

/// How the cube must be held at the end.
enum class Ending { AsTheMovesSay, AnyWay };

/// The quickest actions for the moves, by a router of that model. `grip` becomes the grip at the
/// end.
Actions route(const Algorithm& moves, const planning::Router& router, Grip& grip,
              Ending ending = Ending::AsTheMovesSay);

} // namespace cubist::robot::four_arm
