#pragma once

#include "cubist/robot/kinds.hpp"

namespace cubist::robot::gcode {

Kind kind();

} // namespace cubist::robot::gcode
