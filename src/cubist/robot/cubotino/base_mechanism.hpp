#pragma once

#include "cubist/robot/kinds.hpp"

namespace cubist::robot::cubotino {

Kind base_kind();

} // namespace cubist::robot::cubotino
