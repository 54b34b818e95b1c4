#pragma once

// Fits a whole cube to a picture from a guess at its pose, and judges each face that shows.

#include "cubist/vision/corner/pose.hpp"
#include "cubist/vision/face/pyramid.hpp"
#include "cubist/vision/rotations.hpp"

namespace cubist::vision::corner {

struct SightedFace {
    Face face = Face::F;
    /// How much it looks like a whole face, and each of its cells like a sticker, 0..1.
    float quality = 0;
    std::array<float, 9> likeness{};

    /// As it lies in a pose that is renamed by this rotation.
    SightedFace renamed(int size, const Rotation& rotation) const;
};

struct Sighting {
    Pose pose;
    /// Those that can be read, the most frontal first.
    std::vector<SightedFace> faces;
    /// The others that the pose puts in view. They may be dark, plain or partly covered.
    std::vector<SightedFace> faint_faces;
    /// Grows with every face that is where the pose puts it, and falls with each that is not.
    double score = 0;

    /// Whether two faces are too good to have come together by chance.
    bool is_borne_out() const;
    /// Whether several faces bear one another out so well that no other pose need be tried.
    bool is_convincing() const;
};

/// How well the stickers that border on F are where the pose puts them. It is a quick way to choose
/// among the poses that one face allows.
double border_score(const finder::Pyramid& pyramid, const Pose& pose);

/// Moves the pose onto the stickers' edges. If only F is known to be in place, the fit spreads from
/// there.
Sighting settle_from_front(const finder::Pyramid& pyramid, const Pose& pose);
Sighting settle_whole(const finder::Pyramid& pyramid, const Pose& pose);

} // namespace cubist::vision::corner
