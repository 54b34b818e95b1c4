#pragma once

#include "cubist/cube/puzzle.hpp"

namespace cubist::step {

/// Every way to hold a cube that these rotations reach, each by its shortest sequence of them. The
/// first is the empty one.
std::vector<Algorithm> grips_by(const Algorithm& rotations);
/// All 24.
const std::vector<Algorithm>& all_grips();

/// The move that turns the same pieces once the cube has been rotated: after y, R is F.
Move renamed(Puzzle puzzle, Move move, const Algorithm& rotation);
Algorithm renamed(Puzzle puzzle, const Algorithm& moves, const Algorithm& rotation);

} // namespace cubist::step
