#pragma once

// The ways in which six faces, in any order and rotation, might fit together.

#include "cubist/vision/colour/face_arrangement.hpp"

namespace cubist::vision {

struct Shortlist {
    std::vector<FaceArrangement> arrangements;
    /// No reading in an arrangement that was left out costs less.
    float cutoff = impossible;
    /// No reading at all costs less.
    float least = impossible;
};

/// The arrangements in which every slot could hold some piece for less than `limit` in all, and for
/// at most `window` more than in the best arrangement: the cheapest `most` of them. A face whose
/// cheapest colours look the same after a turn is not turned.
Shortlist shortlist_arrangements(int size, const Costs& costs, float limit, float window,
                                 std::size_t most);

} // namespace cubist::vision
