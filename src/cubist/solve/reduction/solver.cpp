#include "cubist/solve/reduction/solver.hpp"

#include "cubist/cube/error.hpp"
#include "cubist/solve/reduction/resources.hpp"

namespace cubist::reduction {
namespace {

SolverSettings checked(const SolverSettings& settings) {
    if (settings.size < 4 || settings.size > Puzzle::largest) {
        throw Error(ErrorCode::InvalidArgument, "the reduction method is for sizes 4 to 7");
    }
    if (settings.moves != MoveSet()) {
        throw Error(ErrorCode::InvalidArgument,
                    "a big cube is solved only in the metric htm, with all six faces");
    }
    return settings;
}

} // namespace

ReductionSolver::ReductionSolver(TableStore& store, const SolverSettings& settings)
    : resources_(std::make_shared<const Resources>(store, checked(settings))) {}

std::vector<TableRecipe> ReductionSolver::tables(const SolverSettings& settings) {
    return Resources::recipes(checked(settings));
}

int ReductionSolver::size() const { return resources_->size(); }

std::unique_ptr<Search> ReductionSolver::start(const Cube& /*cube*/, const Goal& /*goal*/) const {
    throw Error(ErrorCode::InvalidArgument, "the reduction method takes a cube as its stickers");
}

} // namespace cubist::reduction
