#pragma once

#include "cubist/robot/four_arm/actions.hpp"

namespace cubist::robot::four_arm {

inline constexpr std::size_t most_routed_moves = 2000;

/// How the cube must be held at the end.
enum class Ending { AsTheMovesSay, AnyWay };

/// The quickest actions that twist a 2x2x2 as the moves do, in their order. On the way it may be
/// held in any way, and neighbouring moves on one axis merge. `grip` becomes the grip at the end.
/// Throws `LimitExceeded` beyond `most_routed_moves`.
Actions route(const Algorithm& moves, const Costs& costs, Grip& grip,
              Ending ending = Ending::AsTheMovesSay);

} // namespace cubist::robot::four_arm
