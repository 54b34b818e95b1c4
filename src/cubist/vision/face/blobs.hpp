#pragma once

// Compact regions without an edge in them, which may be stickers.

#include "cubist/vision/face/homography.hpp"
#include "cubist/vision/face/pyramid.hpp"

namespace cubist::vision::finder {

struct Blob {
    /// With the region's area and moments, in the picture's pixels.
    Tile tile;
    /// Without corners, the tile's sides may point anywhere.
    bool has_corners = false;
    Pixel colour;
};

/// Edges may be faint seams or black borders, so several strengths of edge are tried.
std::vector<Blob> find_blobs(const Pyramid& pyramid, int level);

} // namespace cubist::vision::finder
