#pragma once

// The cheapest way to put every corner, or every edge, into a slot of its own.

#include "cubist/vision/colour/face_arrangement.hpp"

namespace cubist::vision {

/// A row for each of the 8 or 12 slots.
using PieceTable = std::vector<PlacementCosts>;

/// Every filling pays each slot's least cost, and then each piece's. Subtracts and sums those.
float take_out_least_costs(PieceTable& table);

struct Filling {
    float cost = impossible;
    std::vector<Placement> placements;
};

/// Dynamic programming. The slots are filled in order, and all that matters of the earlier ones is
/// which pieces they hold, their total orientation and their parity: at most 16,384 states.
class PieceSearch {
public:
    /// The cheapest even and odd permutations that cost less than `limit`. With `untwisted`, their
    /// orientations add up as on a legal cube.
    std::array<Filling, 2> cheapest_by_parity(const PieceTable& table, bool untwisted, float limit);

private:
    struct Node {
        std::uint16_t used = 0;
        std::uint8_t orientation = 0;
        std::uint8_t parity = 0;
        float cost = 0;
        int parent = 0;
        Placement placement;

        int state() const { return (orientation * 2 + parity) << 12 | used; }
    };

    void expand(int parent, const PlacementCosts& costs, int sides, float limit);

    std::vector<Node> nodes_;
    /// By state, or 0 if it has no node.
    std::vector<std::uint16_t> node_numbers_ = std::vector<std::uint16_t>(6 << 12);
};

} // namespace cubist::vision
