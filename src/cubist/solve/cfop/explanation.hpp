#pragma once

#include "cubist/solve/speed/chain.hpp"
#include "cubist/solve/teaching/held_cube.hpp"

namespace cubist::cfop {

/// Puts into words a route whose parts are the cross, four pairs, OLL and PLL.
std::vector<Stage> stages_of(const speed::Route& route, teaching::HeldCube cube);

} // namespace cubist::cfop
