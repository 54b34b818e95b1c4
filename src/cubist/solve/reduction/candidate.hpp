#pragma once

#include "cubist/solve/reduction/phase.hpp"

namespace cubist::reduction {

/// A cube on its way through the phases.
struct Candidate {
    /// As the last phase held it.
    Stickers cube;
    /// The moves so far, for the cube as it was given.
    Algorithm moves;
    /// For each face of `cube`, the face that it is on the cube as it was given.
    FaceMap given_faces = all_faces;

    int length() const { return static_cast<int>(moves.size()); }
    /// With room for this many more moves.
    Candidate held_as(const Variant& variant, std::size_t more_moves = 0) const;
    /// Turns a block of `cube`, as it is held.
    void turn(Face face, int depth, int turns);
};

} // namespace cubist::reduction
