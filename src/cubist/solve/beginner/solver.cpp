#include "cubist/solve/beginner/solver.hpp"

#include "cubist/solve/beginner/tutorial.hpp"

namespace cubist::beginner {

BeginnerSolver::BeginnerSolver(TableStore& /*store*/, const SolverSettings& settings)
    : TeachingSolver("beginner", settings), colour_(teaching::option_value(settings, "cross")) {}

std::vector<Stage> BeginnerSolver::teach(const Cube& cube, const teaching::Palette& palette) const {
    teaching::HeldCube held(cube, palette);
    std::vector<Stage> stages{cross_.make(colour_.on(palette), held)};
    for (const Recipe& recipe : tutorial()) {
        stages.push_back(follow(recipe, held));
    }
    return stages;
}

} // namespace cubist::beginner
