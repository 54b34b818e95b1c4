#pragma once

// From a guess at one sticker to the faces that it may belong to.

#include "cubist/vision/face/lattice.hpp"

namespace cubist::vision {

struct Grid {
    int size = 3;
    /// Clockwise from any corner.
    Quad corners{};
    /// A cell in its middle.
    Tile cell;
    /// How much it looks like a whole face, 0..1.
    float quality = 0;
};

/// Grows a lattice from the seed, and fits and judges its most promising squares of each size.
std::vector<Grid> grids_around(const Pyramid& pyramid, const Tile& seed);

} // namespace cubist::vision
