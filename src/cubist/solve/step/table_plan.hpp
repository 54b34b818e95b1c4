#pragma once

#include "cubist/solve/step/space.hpp"

namespace cubist::step {

/// A table that a step could have: distances for some coordinates, or else a perimeter.
struct PlannedTable {
    std::vector<int> coordinates;
    int radius = 0;
    double entries = 0;
    double bytes = 0;

    /// About how many nodes a walk could visit in the time that it takes to build. An entry of
    /// distances is reached many times over, and one of a perimeter once.
    double cost() const { return entries * (is_perimeter() ? 1 : 8); }
    bool is_perimeter() const { return coordinates.empty(); }
    /// Whether the other would add nothing to it.
    bool covers(const PlannedTable& other, const Space& space) const;
};

/// Ever larger tables, the cheapest first, which together take at most `memory` bytes. None comes
/// after one that holds the whole goal.
std::vector<PlannedTable> plan_tables(const Space& space, std::size_t memory);

} // namespace cubist::step
