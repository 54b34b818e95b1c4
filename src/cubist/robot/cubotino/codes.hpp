#pragma once

// CUBOTino's own words for its actions, as in "F2R1S3": two flips, a turn of the bottom layer by
// +90 degrees, and a spin of the whole cube by -90 degrees.

#include "cubist/cube/algorithm.hpp"

namespace cubist::robot::cubotino {

/// One flip, spin or turn, in fixed space. A turn or spin of +90 degrees is D or y'.
inline const Move flip{Face::R, -1, Layers::Whole};
inline Move spin(int quarters) { return Move(Face::D, quarters, Layers::Whole); }
inline Move turn(int quarters) { return Move(Face::D, quarters); }

/// By how many quarters a move of a quarter turn takes the holder: 1, -1, or 0 for a flip.
int holder_quarters(Move move);

/// For a spin (S) or a turn (R) of the holder by -2 to 2 quarters.
std::string holder_code(char letter, int quarters);
/// The codes in a row, with flips in a row counted together. Empty codes are passed over.
std::string joined_codes(const std::vector<std::string>& codes);

} // namespace cubist::robot::cubotino
