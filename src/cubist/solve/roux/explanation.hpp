#pragma once

#include "cubist/solve/speed/chain.hpp"
#include "cubist/solve/teaching/held_cube.hpp"

namespace cubist::roux {

/// Puts into words a route whose parts are the first block, a square and a pair of the second,
/// CMLL, and the three parts of the last six edges.
std::vector<Stage> stages_of(const speed::Route& route, const teaching::HeldCube& cube);

} // namespace cubist::roux
