#pragma once

// The assignment problem: each slot of an orbit takes a piece of its own, at the least total cost.

#include <array>

namespace cubist::vision::big {

/// No orbit has more slots.
inline constexpr int most_slots = 24;

/// By slot, and then by piece.
using SlotTable = std::array<std::array<float, most_slots>, most_slots>;

struct Assignment {
    /// By slot.
    std::array<int, most_slots> pieces{};
    float cost = 0;
};

/// For the first `count` slots and pieces, whose costs must be finite.
Assignment cheapest_assignment(const SlotTable& costs, int count);

/// For each slot and piece, the cost of the cheapest assignment that has that piece in that slot.
SlotTable forced_costs(const SlotTable& costs, int count);

} // namespace cubist::vision::big
