#pragma once

// The phases only solve cubes. This turns the way to a target into such a problem.

#include "cubist/solve/reduction/stickers.hpp"

namespace cubist::reduction {

/// Whether on each face, the four centres of each orbit have one colour.
bool has_plain_centres(const Facelets& cube);

/// The way from a cube to a target, as a position to solve.
///
/// Each piece is painted as its place on the target. A solver is content with a centre anywhere on
/// its face, so that needs a target with plain centres. Otherwise the route is planned backwards,
/// from the target to the cube, which must then have them.
class Route {
public:
    /// Both are legal, and in the letters URFDLB. `lead_in` is made first.
    Route(const Facelets& cube, const Facelets& target, Algorithm lead_in = {});

    const Stickers& position() const { return position_; }
    int lead_in_length() const { return static_cast<int>(lead_in_.size()); }
    /// The moves from the cube to the target, given those that solve the position.
    Algorithm moves_for(const Algorithm& solution) const;

private:
    Algorithm lead_in_;
    Facelets start_;
    Facelets target_;
    bool is_backwards_;
    Stickers position_;
};

/// The rotation after which `cube` has the same corner at DBL as `model`, the same way up.
Matrix rotation_to_match(const Stickers& cube, const Stickers& model);

} // namespace cubist::reduction
