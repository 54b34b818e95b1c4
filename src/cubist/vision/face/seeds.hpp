#pragma once

#include "cubist/vision/face/blobs.hpp"

namespace cubist::vision {

/// Guesses at one cell of a face, the likeliest first. A blob gives the cell's place and shape, and
/// a like blob beside it the spacing.
std::vector<Tile> seeds_from(std::vector<Blob> blobs);

/// How far a colour is from grey, 0..1.
float vividness(float r, float g, float b);

} // namespace cubist::vision
