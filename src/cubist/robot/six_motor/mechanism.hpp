#pragma once

#include "cubist/robot/six_motor/settings.hpp"

namespace cubist::robot::six_motor {

/// The turns that the rig has motors for, in the metric that is closest to its timing.
MoveSet move_set_of(const Settings& settings);

/// How long a search for a shorter solution saves more time than it takes.
std::chrono::duration<double> worthwhile_search(const Settings& settings);

Kind kind();

} // namespace cubist::robot::six_motor
