#pragma once

// What the picture shows where a sticker might be.

#include "cubist/vision/colour.hpp"
#include "cubist/vision/face/homography.hpp"
#include "cubist/vision/face/pyramid.hpp"

namespace cubist::vision::finder {

/// Right, left, down and up.
inline constexpr std::array<Point, 4> outwards{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// The first edge on the way out of a cell, be it to a darker, lighter or other colour.
struct Rim {
    /// How far it stands out from the cell's own texture, 0..1.
    float clarity = 0;
    /// From the cell's centre, in cells.
    float reach = 0;
    Point place;
    /// Whether it may well not show: the picture ends first, or the seam is too fine.
    bool is_excused = false;
};

struct Cell {
    /// Whether its middle is in the picture. If not, the rest is 0.
    bool is_seen = false;
    Rgb colour;
    /// How much of its middle has that one colour, 0..1.
    float purity = 0;
    /// In the order of `outwards`.
    std::array<Rim, 4> rims{};

    /// How much it looks like a sticker that extends `reach` from its centre, 0..1. A rim that is
    /// excused counts as `benefit_of_doubt`.
    float likeness(float reach, float benefit_of_doubt) const;
};

Cell examine_cell(const Pyramid& pyramid, const Tile& tile);
/// The same for a cell that may be seen from far aside, so that its narrow side needs more detail.
Cell examine_steep_cell(const Pyramid& pyramid, const Tile& tile);

/// Whether there is a small dark hole near the middle of the tile, as where four pieces meet.
bool has_hole(const Pyramid& pyramid, const Tile& tile);

} // namespace cubist::vision::finder
