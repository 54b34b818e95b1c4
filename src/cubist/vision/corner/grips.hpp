#pragma once

#include "cubist/cube/geometry.hpp"
#include "cubist/vision/scan.hpp"

namespace cubist::vision::corner {

/// The faces that a corner view shows, in the order of `Photo::corner`.
inline constexpr std::array corner_faces{Face::U, Face::F, Face::R};

/// One of the 24 turns of the whole cube.
struct Grip {
    Matrix matrix;
    std::array<PhotoPlace, 6> places;

    /// Where a picture of a face goes that was upright before.
    PhotoPlace place(Face face) const { return places[index(face)]; }
};

/// The first leaves the cube as it is.
const std::vector<Grip>& all_grips();

} // namespace cubist::vision::corner
