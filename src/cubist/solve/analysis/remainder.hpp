#pragma once

// What is wrong with a solution that does not solve.

#include "cubist/solve/analysis/milestones.hpp"
#include "cubist/solve/teaching/palette.hpp"

namespace cubist::analysis {

/// The corners, edges and centres that are out of place, as in "white-green edge".
std::vector<std::string> unsolved_pieces(const Frame& frame, const step::Position& cube,
                                         const teaching::Palette& palette);

/// Looks for a slip of the pen: a wrong amount first, then a move too many, a wrong move, and a
/// missing one. A move that is missing at the very end is no slip, but what is left to do.
std::optional<Correction> find_correction(const step::Position& start, const Algorithm& moves);

} // namespace cubist::analysis
