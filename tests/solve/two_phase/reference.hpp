#pragma once

#include "cubist/solve/two_phase/solver.hpp"

namespace cubist::two_phase {

/// A shortest solution, by the two-phase method as Kociemba describes it: one node at a time, one
/// view, no pre-moves, and only the distances from the small tables. The fast search must agree
/// with it. It is practical up to about 12 face turns.
Algorithm reference_solution(const TwoPhaseSolver::Resources& resources, const Cube& cube);

} // namespace cubist::two_phase
