#pragma once

#include "cubist/solve/move_set.hpp"

#include <vector>

namespace cubist::subgroup {

/// Ever smaller sets of turns, from `moves` on. Each stage of a solution uses one set to reach the
/// group of the next, and the last stage solves the cube. No stage has too many cosets to search,
/// and among such chains this one promises the shortest solutions.
std::vector<MoveSet> plan_chain(const MoveSet& moves);

} // namespace cubist::subgroup
