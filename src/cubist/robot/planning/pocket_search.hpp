#pragma once

#include "cubist/cube/cube.hpp"
#include "cubist/robot/planning/quickest.hpp"
#include "cubist/solve/pocket/table.hpp"

namespace cubist::robot::planning {

/// Finds the quickest plan there is for a 2x2x2, by branch and bound over its solutions.
class PocketSearch {
public:
    /// The router must outlive it, and have all three faces.
    PocketSearch(const Router& router, TableStore& store);

    /// The solutions of fewest turns are tried even if the time is up.
    void run(const Cube& cube, Quickest& quickest) const;

private:
    class Descent;

    const Router& router_;
    pocket::DistanceTable table_;
    std::array<AxisTurn, pocket::turn_count> turns_;
    /// The least time in which any N turns can follow another.
    std::vector<Time> least_times_;
};

} // namespace cubist::robot::planning
