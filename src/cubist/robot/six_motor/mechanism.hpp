#pragma once

#include "cubist/robot/planning/model.hpp"
#include "cubist/robot/six_motor/settings.hpp"

namespace cubist::robot::six_motor {

/// One state, and an action for each turn of one face or of two opposite ones.
planning::Model model_of(const Settings& settings);

Kind kind();

} // namespace cubist::robot::six_motor
