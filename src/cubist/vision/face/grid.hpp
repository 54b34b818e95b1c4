#pragma once

// From a guess at a sticker or an outline to the faces that it may belong to.

#include "cubist/vision/face/lattice.hpp"

namespace cubist::vision::finder {

struct Grid {
    int size = 3;
    /// Clockwise from any corner.
    Quad corners{};
    /// A cell in its middle.
    Tile cell;
    /// How much it looks like a whole face, 0..1.
    float quality = 0;
    /// As in `FoundFace`.
    double outer_width = 1;

    /// Its quality, with a bonus for looking at the camera, as the face that was meant does.
    double standing() const {
        constexpr double worth_of_frontality = 0.6;
        return quality + worth_of_frontality * cell.frontality();
    }
    /// Whether no other face of its cube can look at the camera much more.
    bool is_frontal() const {
        constexpr double cosine_of_45_degrees = 0.7;
        return cell.frontality() > cosine_of_45_degrees;
    }
};

/// Grows a lattice from the seed, and fits and judges its most promising squares of each size.
std::vector<Grid> grids_around(const Pyramid& pyramid, const Tile& seed);
/// The same from a guess at a whole face, whose seams may be too faint to part any blobs.
std::vector<Grid> grids_within(const Pyramid& pyramid, const Tile& outline);

} // namespace cubist::vision::finder
