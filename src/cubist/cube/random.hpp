#pragma once

#include "cubist/cube/cube.hpp"

#include <random>

namespace cubist {

/// The standard fixes this engine's output, and nothing here uses the library's distributions,
/// so one seed gives the same results on every platform.
using Random = std::mt19937_64;

/// Every position is equally likely.
Cube random_cube(Random& random, int size = 3);

/// Face turns, of which none cancel or merge. For a 2x2x2 they are of U, R and F only, and no
/// short stretch of them does nothing, as (R2 U2)3 would. Sizes 4 to 7 get wide turns too.
Algorithm random_moves(Random& random, int count, int size = 3);

} // namespace cubist
