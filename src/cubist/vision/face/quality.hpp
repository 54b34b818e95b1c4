#pragma once

// The measures of how much a square of cells, of any size, looks like a face.

#include "cubist/vision/face/grid.hpp"

namespace cubist::vision::finder {

void examine_all(Lattice& lattice, Square square);

/// What the colours cost. A sticker is vivid, or else white and so among the brightest, and only a
/// solved face has nothing but white. A few cubes have black for white.
float drabness(const Pyramid& pyramid, const Lattice& lattice, Square square);

/// Whether a camera could see a square like this: not too far aside, nor from closer than its side.
float plausibility(const Grid& grid);

} // namespace cubist::vision::finder
