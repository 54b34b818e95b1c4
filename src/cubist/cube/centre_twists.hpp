#pragma once

#include "cubist/cube/algorithm.hpp"

namespace cubist {

/// How far each centre of a 3x3x3 picture cube is turned from upright, in clockwise quarter turns,
/// in the order URFDLB as the cube is held. Upright is how a centre lies on the solved cube, in any
/// grip. docs/picture-cubes.md has a picture.
using CentreTwists = std::array<int, 6>;

/// The twists after the moves, each from 0 to 3, as the cube is then held. `R` adds 1 to R's.
CentreTwists twists_after(CentreTwists twists, const Algorithm& moves);

} // namespace cubist
