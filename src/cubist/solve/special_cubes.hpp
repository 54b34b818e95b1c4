#pragma once

// The registry's only way to the solvers of big cubes and of picture cubes, and to CFOP and Roux. A
// program that must be small defines these functions itself, and the linker then leaves those
// solvers out. The browser app does so in bindings/wasm/no_special_cubes.cpp.

#include "cubist/solve/settings.hpp"
#include "cubist/solve/solver.hpp"
#include "cubist/tables/store.hpp"

namespace cubist {

std::unique_ptr<Solver> make_big_solver(TableStore& store, const SolverSettings& settings);
std::vector<TableRecipe> big_solver_tables(const SolverSettings& settings);

std::unique_ptr<Solver> make_picture_solver(std::string_view method, TableStore& store,
                                            const SolverSettings& settings);

std::unique_ptr<Solver> make_cfop_solver(TableStore& store, const SolverSettings& settings);
std::unique_ptr<Solver> make_roux_solver(TableStore& store, const SolverSettings& settings);

} // namespace cubist
