#pragma once

// A picture cube is a 3x3x3 with the twists of its centres.

#include "cubist/cube/centre_twists.hpp"
#include "cubist/cube/cube.hpp"

namespace cubist {

/// Reads a list such as "U,R2,F'". A centre that it leaves out is upright. Throws
/// `InvalidArgument`.
CentreTwists parse_twists(std::string_view list);
/// The list, in the order URFDLB.
std::string list_of(const CentreTwists& twists);

/// Throws `TwistedCentre`, with the reason, unless turns can solve the cube and its centres.
void check_twists(const Cube& cube, const CentreTwists& twists);

/// Whether these face turns solve the cube and its centres. It asks the general model, which shares
/// no arithmetic with `twists_after` or with the search.
bool solves_picture(const Algorithm& turns, const Cube& cube, const CentreTwists& twists);

} // namespace cubist
