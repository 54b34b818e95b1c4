#pragma once

#include "cubist/cube/geometry.hpp"
#include "cubist/vision/scan.hpp"

namespace cubist::vision {

/// One of the 24 rotations of the whole cube, and what it does to pictures of the faces.
struct Rotation {
    Matrix matrix;
    std::array<PhotoPlace, 6> places;

    /// Where a picture of a face goes that was upright before.
    PhotoPlace place(Face face) const { return places[index(face)]; }
};

/// The first leaves the cube as it is.
const std::vector<Rotation>& all_rotations();

} // namespace cubist::vision
