#pragma once

// How much a square of cells looks like the whole face of a big cube.

#include "cubist/vision/face/grid.hpp"

namespace cubist::vision::big {

/// Below this, a grid is likelier to be on a keyboard or a wall than on a cube.
inline constexpr float least_big_quality = 0.45F;

/// How much a square's cells look like stickers. An outer row without any means that it has slipped
/// off the face.
float fullness(const finder::Lattice& lattice, finder::Square square);

/// Up to 1, for a grid whose cells the lattice has examined, from (0, 0) on. `holes` is its
/// `share_of_holes`, if that is to count.
float quality_as_face(const finder::Pyramid& pyramid, finder::Lattice lattice,
                      const finder::Grid& grid, float holes);

} // namespace cubist::vision::big
