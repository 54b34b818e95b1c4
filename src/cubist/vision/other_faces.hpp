#pragma once

// The part of a `Photo` that other programs do not see, so that it can change.

#include "cubist/vision/photos.hpp"
#include "cubist/vision/sizes.hpp"

namespace cubist::vision {

/// The faces that a view of a corner shows, in the order of `OtherFaces::corner`.
inline constexpr std::array corner_faces{Face::U, Face::F, Face::R};

struct OtherFaces {
    /// As `Photo::as_3x3`, for each size from `smallest_big_size` on.
    std::array<std::optional<FoundFace>, Puzzle::largest + 1 - smallest_big_size> big;
    /// If the photo shows two or three faces, those. They are upright as in the net, for the cube
    /// held so that the first is the one that looks at the camera most.
    std::vector<FoundFace> corner;
};

/// Empty for a photo that a program filled in itself.
const OtherFaces& other_faces_of(const Photo& photo);

/// Gives the photo its face of one size, from 2 to 7, or takes that away.
void set_face(Photo& photo, int size, std::optional<FoundFace> face);
void set_corner(Photo& photo, std::vector<FoundFace> faces);

} // namespace cubist::vision
