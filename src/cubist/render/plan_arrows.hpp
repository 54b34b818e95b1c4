#pragma once

// The permutation of the top layer, as algorithm sheets show it.

#include "cubist/cube/facelets.hpp"

#include <vector>

namespace cubist::render {

/// The faces around the top one, clockwise as seen from above.
inline constexpr std::array plan_sides{Face::B, Face::R, Face::F, Face::L};

/// A place on the rim of the top face.
struct RimPlace {
    /// An index of `plan_sides`.
    int side = 0;
    /// In stickers, clockwise from the corner where the side begins, which is 0. The middle of a
    /// 4x4x4's edge is 1.5.
    float along = 0;

    bool is_corner() const { return along == 0; }
    bool operator==(const RimPlace&) const = default;
};

/// The piece at `from` must go to `to`.
struct PlanArrow {
    RimPlace from;
    RimPlace to;
    /// The other piece must come back the same way.
    bool is_swap = false;

    bool operator==(const PlanArrow&) const = default;
};

/// The sticker that faces outwards at a place, counted as `RimPlace::along` is.
int rim_sticker(int size, int side, int along);

/// There are none unless every known sticker of the top face's rim has one colour, and none for a
/// kind of piece with unknown stickers. The last turn of U is free, so the arrows are for the turn
/// that moves the fewest pieces. A big cube's edge pieces share an arrow if all travel as edges.
std::vector<PlanArrow> plan_arrows(const Facelets& cube);

} // namespace cubist::render
