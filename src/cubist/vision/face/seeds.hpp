#pragma once

#include "cubist/vision/face/blobs.hpp"

namespace cubist::vision::finder {

/// Guesses, the likeliest first.
struct Seeds {
    /// At one cell. A blob gives its place and shape, and a like blob beside it the spacing.
    std::vector<Tile> cells;
    /// At a whole face of one colour.
    std::vector<Tile> outlines;
    /// At an inner cell of a big face, which has others of its own size all around it.
    std::vector<Tile> inner_cells;
};

Seeds seeds_from(std::vector<Blob> blobs);

} // namespace cubist::vision::finder
