#pragma once

// The two ends of `Solver::solve`, for a caller that advances the search from its own event loop.

#include "cubist/solve/solver.hpp"

namespace cubist {

/// Checks the options, and starts a search for their target within their limits.
std::unique_ptr<Search> begin_solving(const Solver& solver, const Cube& cube,
                                      const SolveOptions& options);
std::unique_ptr<Search> begin_solving(const Solver& solver, const Facelets& cube,
                                      const SolveOptions& options);

/// Advances a search to its end, as `Solver::solve` does, with the options' time, threads and
/// callbacks.
Solution run_search(Search& search, const SolveOptions& options);

/// Takes the result of a search that is over, or throws why there is none.
Solution finish_solving(Search& search, const SolveOptions& options);

} // namespace cubist
