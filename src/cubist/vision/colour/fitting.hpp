#pragma once

// The ways in which six faces of known colours fit together, and how the result is held.

#include "cubist/vision/colour/legal_search.hpp"
#include "cubist/vision/scan.hpp"

namespace cubist::vision {

/// Every arrangement, in any colour scheme, in which the faces make a cube by these rules, the
/// most usual first. The first photo is on U, and several may give the same cube.
std::vector<FaceArrangement> exact_arrangements(int size, const Labels& labels, Rules rules);

/// The same for two colourings if they are one cube, however it is held. All solved cubes count as
/// one.
std::string identity_of(const Facelets& colours);

/// The same cube, held as people expect: as photographed if that was in the order URFDLB, and
/// otherwise with white on top and green in front, if it has centres.
FaceArrangement held_as_usual(int size, const FaceArrangement& arrangement);

/// A facelet of U and one of F, whose colours say how a cube is held: the centres of a 3x3x3, or
/// two sides of the corner at URF of a 2x2x2.
std::array<int, 2> grip_facelets(int size);

/// The same cube, held so that its `grip_facelets` have the colours of the model's, if they can.
FaceArrangement held_like(const Facelets& model, const Labels& labels,
                          const FaceArrangement& arrangement);

std::vector<std::optional<PhotoPlace>> places_of(const FaceArrangement& arrangement);

} // namespace cubist::vision
