#pragma once

#include "cubist/solve/reduction/phase.hpp"
#include "cubist/tables/build_plan.hpp"

namespace cubist::reduction {

void plan_costs(BuildPlan& plan, const Phase& phase, const Estimate& estimate, std::uint8_t* costs);

} // namespace cubist::reduction
