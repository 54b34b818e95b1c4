#pragma once

// What the options `picture` and `centres` say about a cube.

#include "cubist/request/request.hpp"

namespace cubist::request {

/// Throws `InvalidArgument` if other options rule out a picture cube. The solver checks its own.
void check_picture_options(const Request& request);

/// The twists of the cube's centres, or nothing if the request is not about a picture cube. Throws
/// if they cannot be known. It does not check that turns can undo them.
std::optional<CentreTwists> twists_of(const Request& request, const CubeInput& cube);

/// How the cube's centres are turned from those of the target. A target that is given as stickers
/// has its own upright, and is refused if no cube can.
CentreTwists twists_towards(CentreTwists twists, const CubeInput& cube, const CubeInput& target);

} // namespace cubist::request
