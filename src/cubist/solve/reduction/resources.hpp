#pragma once

#include "cubist/solve/reduction/chain.hpp"
#include "cubist/solve/reduction/tables.hpp"
#include "cubist/solve/settings.hpp"
#include "cubist/solve/solver.hpp"
#include "cubist/tables/store.hpp"

namespace cubist::reduction {

/// All that the searches for one size share.
class Resources {
public:
    /// Throws `FileError` if the settings demand large tables that the store lacks.
    Resources(TableStore& store, const SolverSettings& settings);

    /// The tables that these settings would use.
    static std::vector<TableRecipe> recipes(const SolverSettings& settings);

    int size() const { return size_; }
    /// The one with the large table, unless that is missing or known to be damaged.
    const Chain& chain() const;
    /// The one that needs only small tables, which are always checked.
    const Chain& small_chain() const { return small_chain_; }
    /// Solves the 3x3x3 that a chain leaves.
    const Solver& finisher() const { return *finisher_; }

    bool has_large_table(const Phase& phase) const;
    /// Checks a little more of the large table. False once nothing is left to check.
    bool audit() const;
    /// What the user should hear about the tables, or nothing.
    std::string note() const;

private:
    bool is_large_table_damaged() const;

    int size_;
    std::unique_ptr<Solver> finisher_;
    std::vector<std::shared_ptr<const Phases>> small_phases_;
    std::vector<Table> small_tables_;
    std::shared_ptr<Phases> large_phases_;
    std::optional<Table> large_table_;
    Chain small_chain_;
    Chain large_chain_;
};

} // namespace cubist::reduction
