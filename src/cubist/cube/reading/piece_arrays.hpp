#pragma once

// Cubes as the arrays cp, co, ep and eo, in Kociemba's numbering: for each corner and edge slot of
// pieces.hpp, the piece that is there and its orientation.

#include "cubist/cube/facelets.hpp"
#include "cubist/cube/reading/literal.hpp"

namespace cubist {

/// The stickers, legal or not, of an object with those four fields, or of a list of the four
/// arrays. Without ep and eo it is a 2x2x2. Nothing, for any other value. Throws `BadNotation` or
/// `WrongLength` for a faulty array.
std::optional<Facelets> from_piece_arrays(const Literal& literal);

} // namespace cubist
