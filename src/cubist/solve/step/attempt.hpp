#pragma once

#include "cubist/solve/step/report.hpp"
#include "cubist/solve/step/solver.hpp"

namespace cubist::step {

/// One cube, one place for the goal, and one side. The cube is turned until that place is the usual
/// one, so that all places share a solver.
struct Attempt {
    /// What must hold in the end, in the usual place. The solver's goal may be wider, by rotations.
    std::shared_ptr<const StepGoal> goal;
    std::shared_ptr<const StepSolver> solver;
    /// After `grip`.
    Position cube;
    Algorithm grip;
    /// All but its moves and length.
    Found label;

    /// Where a walk begins.
    Position start() const { return label.is_on_inverse ? cube.inverse() : cube; }
    /// Whether these moves, as the user would make them, reach the goal.
    bool is_solved_by(const Algorithm& moves) const;
    /// A walk's solution as the user makes it, after replaying it. One that fails throws.
    Found found(const Algorithm& walked, int length) const;
};

/// The goal that a solver needs, if the generators' rotations are to cost nothing.
/// `centres_are_home` promises that of every cube that it will be given.
StepGoal widened(const StepGoal& goal, const Generators& generators, bool centres_are_home);

} // namespace cubist::step
