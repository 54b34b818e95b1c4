#pragma once

// The ways in which six faces, in any order and rotation, might fit together.

#include "cubist/vision/colour/layout.hpp"

namespace cubist::vision {

struct Shortlist {
    std::vector<Layout> layouts;
    /// No reading in a layout that was left out costs less.
    float cutoff = impossible;
    /// No reading at all costs less.
    float least = impossible;
};

/// The layouts in which every slot could hold some piece for less than `limit` in all, and for at
/// most `window` more than in the best layout: the cheapest `most` of them. A face whose cheapest
/// colours look the same after a turn is not turned.
Shortlist shortlist_layouts(int size, const Costs& costs, float limit, float window,
                            std::size_t most);

} // namespace cubist::vision
