#pragma once

#include "cubist/solve/reduction/phase.hpp"

namespace cubist::reduction {

/// The phases that see a cube of this size, without their tables. Those of the 4x4x4 and the 5x5x5
/// end with a 3x3x3, and those of the 6x6x6 and the 7x7x7 with a 5x5x5.
std::vector<Phase> phases_of(int size);

} // namespace cubist::reduction
