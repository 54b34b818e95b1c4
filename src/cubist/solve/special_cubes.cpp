#include "cubist/solve/special_cubes.hpp"

#include "cubist/solve/cfop/solver.hpp"
#include "cubist/solve/picture/solver.hpp"
#include "cubist/solve/reduction/solver.hpp"
#include "cubist/solve/roux/solver.hpp"

namespace cubist {

std::unique_ptr<Solver> make_big_solver(TableStore& store, const SolverSettings& settings) {
    return std::make_unique<reduction::ReductionSolver>(store, settings);
}

std::vector<TableRecipe> big_solver_tables(const SolverSettings& settings) {
    return reduction::ReductionSolver::tables(settings);
}

std::unique_ptr<Solver> make_picture_solver(std::string_view method, TableStore& store,
                                            const SolverSettings& settings) {
    return picture::PictureSolver::make(method, store, settings);
}

std::unique_ptr<Solver> make_cfop_solver(TableStore& store, const SolverSettings& settings) {
    return std::make_unique<cfop::CfopSolver>(store, settings);
}

std::unique_ptr<Solver> make_roux_solver(TableStore& store, const SolverSettings& settings) {
    return std::make_unique<roux::RouxSolver>(store, settings);
}

} // namespace cubist
