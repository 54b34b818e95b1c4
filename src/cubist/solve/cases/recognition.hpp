#pragma once

#include "cubist/cube/facelets.hpp"
#include "cubist/solve/cases/cases.hpp"

namespace cubist::cases {

/// Which case a cube shows, and how to line it up.
struct Recognition {
    /// Null for a skip, which leaves at most the turn `after` to do.
    const Case* found = nullptr;
    /// Clockwise quarter turns of U before the algorithm, from 0 to 3.
    int before = 0;
    /// The same after it, which bring the corners home. Always 0 for OLL.
    int after = 0;

    /// The algorithm between the two turns.
    Algorithm moves() const;
};

/// Clockwise quarter turns of U as one move, or as none.
Algorithm u_turn(int quarters);

/// The case on top of a 3x3x3 as it is held, in any colours, lined up with the fewest moves.
/// Nothing if the cube is not ready for the set: OLL needs the two lower layers, PLL the top colour
/// too, and CMLL the blocks at the lower left and right, however the M slice lies.
std::optional<Recognition> recognise(Set set, const Facelets& held);

/// Every way to line the case up, the one of `recognise` first. A symmetric case has several, and
/// they differ in what they leave for the next stage.
std::span<const Recognition> line_ups(Set set, const Facelets& held);

} // namespace cubist::cases
