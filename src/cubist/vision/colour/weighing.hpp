#pragma once

// Which cube six faces of known colours are, when they fit together in several ways. The photos'
// order, their rotations and the colour scheme are weighed together.

#include "cubist/vision/colour/face_arrangement.hpp"
#include "cubist/vision/scan.hpp"

namespace cubist::vision {

struct PossibleCubes {
    /// One for each cube, the likeliest first, and all held alike.
    std::vector<FaceArrangement> arrangements;
    /// How many of them come before those that have only a rare colour scheme to offer.
    std::size_t likely = 0;
};

/// Whether each face of some outer layer shows one colour.
bool has_solved_layer(const Facelets& colours);

/// Every legal cube that the faces make, or only the one in the documented order and rotation if
/// that is far likelier than any other. The faces must make some legal cube.
PossibleCubes possible_cubes(int size, const Labels& labels, PhotoOrder order);

} // namespace cubist::vision
