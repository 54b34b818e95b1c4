// The app has no screens for big cubes, picture cubes, CFOP or Roux, so its module leaves their
// solvers out of the first download. These functions take the place of the library's.

#include "cubist/cube/error.hpp"
#include "cubist/solve/special_cubes.hpp"

namespace cubist {
namespace {

Error not_in_the_app() {
    return {ErrorCode::InvalidArgument, "the app solves neither big cubes nor picture cubes"};
}

Error no_speed_methods() {
    return {ErrorCode::InvalidArgument, "the app has neither CFOP nor Roux"};
}

} // namespace

std::unique_ptr<Solver> make_big_solver(TableStore& /*store*/, const SolverSettings& /*settings*/) {
    throw not_in_the_app();
}

std::vector<TableRecipe> big_solver_tables(const SolverSettings& /*settings*/) {
    throw not_in_the_app();
}

std::unique_ptr<Solver> make_picture_solver(std::string_view /*method*/, TableStore& /*store*/,
                                            const SolverSettings& /*settings*/) {
    throw not_in_the_app();
}

std::unique_ptr<Solver> make_cfop_solver(TableStore& /*store*/,
                                         const SolverSettings& /*settings*/) {
    throw no_speed_methods();
}

std::unique_ptr<Solver> make_roux_solver(TableStore& /*store*/,
                                         const SolverSettings& /*settings*/) {
    throw no_speed_methods();
}

} // namespace cubist
