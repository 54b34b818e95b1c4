#pragma once

#include "cubist/cube/geometry.hpp"
#include "cubist/vision/scan.hpp"

namespace cubist::vision::corner {

/// The faces that a corner view shows, in the order of `Photo::corner`.
inline constexpr std::array corner_faces{Face::U, Face::F, Face::R};

/// One of the 24 turns of the whole cube.
struct Grip {
    Matrix matrix;
    /// Where each facelet goes.
    std::vector<int> targets;

    int facelet(Face face, int cell) const {
        return targets[index(face) * (targets.size() / 6) + cell];
    }
    /// Where a picture of a face goes that was upright before.
    PhotoPlace place(Face face) const;
    Facelets turned(const Facelets& colours) const;
};

/// The first leaves the cube as it is.
const std::vector<Grip>& all_grips(int size);

} // namespace cubist::vision::corner
