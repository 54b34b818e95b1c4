#pragma once

#include "cubist/solve/reduction/candidate.hpp"

namespace cubist::reduction {

/// If a cube's centres are solved but it has the parity that flips an edge: for each usual
/// algorithm that mends it, the cube after that in each grip. Otherwise nothing.
///
/// The phases mend parity too, but scramble the rest as they do. These algorithms keep it, which
/// matters to someone who is stuck on the last layer.
std::vector<std::vector<Candidate>> after_parity_algorithms(const Stickers& cube);

} // namespace cubist::reduction
