#pragma once

#include "cubist/robot/kinds.hpp"

namespace cubist::robot::cubotino {

Kind pi_kind();

} // namespace cubist::robot::cubotino
