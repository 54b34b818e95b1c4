#pragma once

#include "cubist/solve/solver.hpp"
#include "cubist/tables/store.hpp"

#include <map>
#include <span>

namespace cubist {

enum class TableChoice {
    Best,  ///< The large tables if the store has them, else the small ones.
    Small, ///< Built when needed, in a fraction of a second.
    Large, ///< Must be in the store.
};

struct SolverSettings {
    MoveSet moves;
    TableChoice tables = TableChoice::Best;
    /// 2 or 3.
    int size = 3;
    /// The most bytes that the optimal method's table may take.
    std::optional<std::size_t> memory;
    /// Values for the method's own `options`, by name.
    std::map<std::string, std::string, std::less<>> options;
    /// For checking a stored table; 0 for every core.
    unsigned threads = 1;
};

/// A setting that one method has. The command line offers it as `--name VALUE`.
struct MethodOption {
    std::string_view name;
    std::string_view value_name;
    std::string_view help;
};

struct Method {
    std::string_view name;
    std::string_view summary;
    /// Whether it takes the 2x2x2 too. Those solutions are always shortest ones.
    bool solves_pocket;
    std::span<const MethodOption> options;
    /// The solver keeps the tables that it takes, so the store need not outlive it.
    std::unique_ptr<Solver> (*make)(TableStore& store, const SolverSettings& settings);
    /// The tables that are worth building ahead of time. Null if there are none.
    std::vector<TableRecipe> (*tables)(const SolverSettings& settings);
};

/// Every method, the default one first.
std::span<const Method> methods();

/// Throws `InvalidArgument`, with the names that exist, if there is no such method.
const Method& find_method(std::string_view name);

/// Throws `InvalidArgument` for a size or an option that the method does not have.
std::unique_ptr<Solver> make_solver(std::string_view method, TableStore& store,
                                    const SolverSettings& settings = {});

} // namespace cubist
