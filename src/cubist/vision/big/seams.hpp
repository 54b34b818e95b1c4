#pragma once

// The signs that a face really is divided as a lattice has it. The face starts at the cell (0, 0).

#include "cubist/vision/face/lattice.hpp"

namespace cubist::vision::big {

/// The share of junctions with a hole that shows a stickerless face. A 3x3x3 has holes at up to
/// four in nine of a finer grid's.
inline constexpr float holed_share = 0.6F;

/// At the junction to the right of a cell and below it.
bool has_hole_after(const finder::Pyramid& pyramid, const finder::Lattice& lattice,
                    finder::Place place);

/// On a stickerless cube, the seams between equal pieces may show only where four of them meet.
/// This is the share of those junctions that have a hole, or 0 if it is below `holed_share`.
float share_of_holes(const finder::Pyramid& pyramid, const finder::Lattice& lattice, int size);

/// 1 if every line between two rows shows, and 0 if one does not. A smaller face that is cut too
/// finely has most of the rims that this one should, but lacks whole lines.
float faintest_seam(const finder::Pyramid& pyramid, const finder::Lattice& lattice, int size);

} // namespace cubist::vision::big
