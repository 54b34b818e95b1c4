#pragma once

#include "cubist/solve/registry.hpp"
#include "kept_tables.hpp"

namespace cubist::wasm {

/// What JavaScript keeps between calls: tables, and the solvers that share them.
class Engine {
public:
    KeptTables& tables() { return tables_; }

    /// Makes the solver, if this is its first use. Throws `MissingTable` until it has its tables.
    const Solver& solver(const Method& method, int size, Metric metric) {
        std::unique_ptr<Solver>& solver = solvers_[{method.name, size, metric}];
        if (!solver) {
            solver = make_solver(method.name, tables_, {MoveSet(metric), TableChoice::Small, size});
        }
        return *solver;
    }

private:
    KeptTables tables_;
    std::map<std::tuple<std::string_view, int, Metric>, std::unique_ptr<Solver>> solvers_;
};

} // namespace cubist::wasm
