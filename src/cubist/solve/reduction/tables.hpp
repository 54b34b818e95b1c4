#pragma once

#include "cubist/solve/reduction/phase.hpp"
#include "cubist/tables/pruning.hpp"
#include "cubist/tables/table.hpp"

namespace cubist::reduction {

using Phases = std::vector<Phase>;

/// One table for all the estimates of these phases.
TableRecipe recipe_for(std::string name, const std::shared_ptr<const Phases>& phases);
/// Points the estimates at their parts of that table.
void attach(Phases& phases, const Table& table);

std::size_t table_size(const Phase& phase, const Estimate& estimate);
/// Adds the work that fills an estimate's table. The phase must outlive the plan.
void plan_table(BuildPlan& plan, const Phase& phase, const Estimate& estimate, std::byte* table);

inline PruningFormat pruning_format(const Phase& phase) {
    return {.steps = static_cast<int>(phase.moves.size())};
}
FlaggedSteps flagged_moves(const Generators& moves);

} // namespace cubist::reduction
