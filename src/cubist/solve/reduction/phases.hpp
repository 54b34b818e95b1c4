#pragma once

#include "cubist/solve/reduction/phase.hpp"

namespace cubist::reduction {

/// The phases that see a cube of this size, without their tables. The 6x6x6 and the 7x7x7 borrow
/// most of theirs from the smaller cubes.
std::vector<Phase> small_phases(int size);
/// Those that take the place of the last ones, given a large table. `size` is 4 or 5.
std::vector<Phase> large_phases(int size);

} // namespace cubist::reduction
