#pragma once

#include "cubist/cube/algorithm.hpp"

namespace cubist::robot::planning {

/// Face turns that do the same as `turns` and never turn `missing`. Its layer is carried to the
/// opposite side, turned there, and carried back.
Algorithm without_face(const Algorithm& turns, Face missing);

} // namespace cubist::robot::planning
