#pragma once

// Whether two looks show the same face, before any colour has a name.

#include "cubist/vision/sample.hpp"

namespace cubist::vision::corner {

struct Match {
    /// The natural logarithm of the odds that they are one face rather than two.
    float odds = 0;
    /// The stickers that are plainly seen in both, and plainly differ.
    int conflicts = 0;
};

/// `b` is first given these clockwise quarter turns. Each may be in a light of its own.
Match match_faces(int size, const FaceSamples& a, const FaceSamples& b, int turns);

} // namespace cubist::vision::corner
