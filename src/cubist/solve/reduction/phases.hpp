#pragma once

#include "cubist/solve/reduction/phase.hpp"

namespace cubist::reduction {

/// The phases that see a cube of this size, without their tables. The 6x6x6 and the 7x7x7 borrow
/// most of theirs from the smaller cubes.
std::vector<Phase> small_phases(int size);
/// The one that needs a large table. It takes the place of the 4x4x4's last two.
std::vector<Phase> large_phases();

} // namespace cubist::reduction
