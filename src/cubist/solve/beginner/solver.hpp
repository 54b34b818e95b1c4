#pragma once

#include "cubist/solve/beginner/cross.hpp"
#include "cubist/solve/teaching/cross_colour.hpp"
#include "cubist/solve/teaching/solver.hpp"

namespace cubist::beginner {

/// Layer by layer, with a sentence for each step (docs/teaching.md).
class BeginnerSolver : public teaching::TeachingSolver {
public:
    static constexpr std::array options{
        MethodOption{"cross", "COLOUR",
                     "The colour or face to solve first, by name or letter (default: white; for "
                     "cfop, whichever is best)"},
    };

    BeginnerSolver(TableStore& store, const SolverSettings& settings);

private:
    std::vector<Stage> teach(const Cube& cube, const teaching::Palette& palette) const override;

    teaching::CrossColour colour_;
    Cross cross_;
};

} // namespace cubist::beginner
