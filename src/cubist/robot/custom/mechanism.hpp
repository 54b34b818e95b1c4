#pragma once

#include "cubist/robot/kinds.hpp"

namespace cubist::robot::custom {

Kind kind();

} // namespace cubist::robot::custom
