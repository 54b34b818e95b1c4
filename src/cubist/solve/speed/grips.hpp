#pragma once

// How well moves suit the hands, and the turns of the whole cube that make them suit better.

#include "cubist/solve/step/position.hpp"

namespace cubist::speed {

/// 0 for turns of R, U and M alone, and more for each turn of another face or rotation.
int awkwardness(const Algorithm& moves);

/// The cube after clockwise quarter turns of y, with its colours renamed as `seen_after` does.
step::Position seen_after_y(const step::Position& cube, int quarters);

/// Face turns, and the quarter turns of y that come before them.
struct Gripped {
    int y_turns = 0;
    Algorithm moves;

    /// With the rotation.
    Algorithm written() const;
};

/// The same turns of the same pieces, after whichever y makes them least awkward.
Gripped in_best_grip(const Gripped& found, bool is_rotation_free);

/// The fewest rotations that do what these do.
Algorithm shortest_rotation(const Algorithm& rotations);

} // namespace cubist::speed
