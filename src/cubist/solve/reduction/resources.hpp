#pragma once

#include "cubist/solve/reduction/phase.hpp"
#include "cubist/solve/settings.hpp"
#include "cubist/solve/solver.hpp"
#include "cubist/tables/store.hpp"

namespace cubist::reduction {

/// How hard to search. An effort is about the width of a beam.
struct Efforts {
    /// For an answer in a hurry.
    double least;
    /// With no limit on time or length.
    double usual;
    /// Beyond this a beam would take too much memory.
    double most;
};

/// All that the searches for one size share.
struct Resources {
    /// Throws `FileError` if the settings demand large tables that the store lacks.
    Resources(TableStore& store, const SolverSettings& settings);

    int size;
    std::vector<Step> steps;
    Efforts efforts{};
    /// Solves the 3x3x3 that the steps leave.
    std::unique_ptr<Solver> finisher;
    /// Its nodes for each unit of effort.
    double finishing_nodes = 0;
    /// What the user should hear with each solution, or empty.
    std::string note;

    /// What the steps point to.
    std::vector<std::shared_ptr<const std::vector<Phase>>> phases;
    std::vector<Table> tables;
};

/// The tables that a size needs with these settings.
std::vector<TableRecipe> recipes_for(const SolverSettings& settings);

} // namespace cubist::reduction
