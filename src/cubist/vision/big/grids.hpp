#pragma once

// From a guess at a sticker or an outline to the big faces that it may belong to.

#include "cubist/vision/face/grid.hpp"

namespace cubist::vision::big {

/// The stickers that lie in rows and columns around a seed.
struct Patchwork {
    /// A cell in its middle.
    finder::Tile cell;
    /// In such cells.
    int columns = 0;
    int rows = 0;
    /// The squares in it that may be big faces.
    std::vector<finder::Grid> grids;

    /// Whether it goes on both ways for longer than any cube, as tiles do.
    bool is_wall() const;
};

/// Adds row after row to the seed, for as long as they are of stickers.
Patchwork grow_patchwork(const finder::Pyramid& pyramid, const finder::Tile& seed);

/// The big faces with this outline, whose seams may be too faint to part any blobs.
std::vector<finder::Grid> grids_dividing(const finder::Pyramid& pyramid, const Quad& outline);

/// Whether an outline has holes where a big face's pieces would meet. From aside, they may be all
/// that tells a solved stickerless cube from a smaller one.
bool has_holes_of_a_big_face(const finder::Pyramid& pyramid, const Quad& outline);

} // namespace cubist::vision::big
