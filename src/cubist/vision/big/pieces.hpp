#pragma once

// The cheapest legal cube in one arrangement of the faces, orbit by orbit.
//
// The corners, with any middle edges and fixed centres, are the cube's skeleton. It obeys the rules
// of a 2x2x2 or a 3x3x3, so their search reads it. Every other orbit can be in any order whatever
// the rest do, so each is an assignment of pieces to slots.

#include "cubist/cube/orbits.hpp"
#include "cubist/vision/big/assignment.hpp"
#include "cubist/vision/colour/legal_search.hpp"

namespace cubist::vision::big {

struct Skeleton {
    Skeleton(int cube_size, const Costs& cube_costs);

    /// 2 or 3.
    int size;
    /// For each of its stickers, that of the big cube.
    std::vector<int> stickers;
    Costs costs;
};

/// What each piece of a free orbit costs in each of its slots.
SlotTable slot_costs(int size, const Costs& costs, const FaceArrangement& arrangement,
                     const Orbit& orbit);

/// Reads the cube in many arrangements, and shares what work it can between them.
class PieceReader {
public:
    PieceReader(int size, const Costs& costs);

    /// The cheapest legal cube, if it costs less than `limit`. The loose centres cost the same in
    /// any arrangement, so they are left out of that.
    std::optional<Reading> read(const FaceArrangement& arrangement, float limit) const;

private:
    int size_;
    const Costs& costs_;
    Skeleton skeleton_;
    /// Right for the loose centres, whose only rule is that each orbit has four of a colour.
    Labels balanced_;
};

} // namespace cubist::vision::big
