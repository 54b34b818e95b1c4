#pragma once

#include "cubist/cube/cube.hpp"
#include "cubist/robot/four_arm/actions.hpp"
#include "cubist/tables/store.hpp"

namespace cubist::robot::four_arm {

/// The least time in which the arms can solve each 2x2x2. docs/four-arm.md explains the design.
class TimeTable {
public:
    static TableRecipe recipe(const Costs& costs);

    /// No turn may cost more than two turns that add up to it.
    TimeTable(TableStore& store, const Costs& costs);

    /// The quickest actions that solve a 2x2x2 as it is held, from all arms gripping.
    Actions solve(const Cube& cube) const;
    /// What they cost.
    Cost least_time(const Cube& cube) const;

private:
    /// If `pair` turns next, and must first take the cube over from the other.
    Cost time_left(const Cubies& cube, Pair pair) const;
    Pair first_pair(const Cubies& cube) const;
    Quarters best_turn(const Cubies& cube, Pair pair) const;

    Costs costs_;
    Table block_;
};

} // namespace cubist::robot::four_arm
