#pragma once

#include "cubist/cube/puzzle.hpp"

namespace cubist::step {

/// The moves of a step for which the user lists none: every outer block, or in Stm every layer.
/// If it may end in any grip, an even cube does without those that repeat others, as L does R on a
/// 2x2x2.
Algorithm default_moves(Puzzle puzzle, Metric metric, bool ends_in_any_grip);

/// The same turns of a 3x3x3, with each pair such as R L' as one slice, if `listed` has that. The
/// cube may end in another grip, so `listed` must have all six faces.
Algorithm with_slices(const Algorithm& face_turns, const Algorithm& listed);

} // namespace cubist::step
