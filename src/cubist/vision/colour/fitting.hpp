#pragma once

// The legal cubes that six faces of known colours make.

#include "cubist/vision/colour/face_arrangement.hpp"
#include "cubist/vision/scan.hpp"

namespace cubist::vision {

/// One arrangement for each different cube, the most usual first. If the documented order and
/// rotation is legal, only that.
std::vector<FaceArrangement> legal_arrangements(int size, const Labels& labels);

/// The same cube, held as people expect: as photographed if that was in the order URFDLB, and
/// otherwise with white on top and green in front, if it has centres.
FaceArrangement held_as_usual(int size, const FaceArrangement& arrangement);

std::vector<std::optional<PhotoPlace>> places_of(const FaceArrangement& arrangement);

} // namespace cubist::vision
