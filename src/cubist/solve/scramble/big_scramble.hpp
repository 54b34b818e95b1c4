#pragma once

// Random-state scrambles of a big cube, in the two halves that `Scrambler` has.

#include "cubist/cube/random.hpp"
#include "cubist/solve/solver.hpp"

namespace cubist {

/// The WCA's rule 4b3: whether fewer than 2 moves solve the cube.
bool is_too_easy_to_scramble(const Facelets& position);

/// Any position that the rule allows, each as likely as another.
Facelets draw_big_position(Random& random, int size);

/// Moves that make the position, in some grip, from a solved cube. Throws `Cancelled` once `cancel`
/// is true, since a search that is cut short would not give its usual moves.
Algorithm big_scramble(const Solver& solver, const Facelets& position,
                       const std::atomic<bool>* cancel = nullptr);

} // namespace cubist
