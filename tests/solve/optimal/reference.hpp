#pragma once

#include "cubist/solve/two_phase/solver.hpp"

namespace cubist::optimal {

/// Every shortest solution, by plain iterative deepening: one step at a time, pruned by the
/// two-phase method's small tables from three sides. It shares nothing with the fast search,
/// which must agree with it. It is practical up to about 11 face turns.
std::vector<Algorithm> reference_solutions(const two_phase::TwoPhaseSolver::Resources& resources,
                                           const Cube& cube);

} // namespace cubist::optimal
