#pragma once

// The search of a picture for single faces, from coarse to fine.

#include "cubist/vision/face/grid.hpp"
#include "cubist/vision/photos.hpp"

#include <functional>

namespace cubist::vision::finder {

/// Along either side. A smaller picture has no room for a sticker's edges.
inline constexpr int smallest_photo = 16;

/// It is shown all the grids so far after each scale.
using GridWatcher = std::function<void(std::span<const Grid>)>;

/// The best face of each size, from the pyramid's levels down to `finest_level`.
Photo search_faces(const Pyramid& pyramid, const GridWatcher& watcher = {}, int finest_level = 0);
/// As `examine_photo`, but it does not look for the faces beside the best one.
Photo examine_face(const Image& image);

/// The clockwise quarter turns after which a face's rows run most nearly from left to right.
int turns_to_upright(const Quad& corners);
/// The same face, with its corners and stickers numbered as after clockwise quarter turns.
FoundFace renumbered(const FoundFace& face, int turns);

/// Fills in the centres and colours of a face from its corners. `cell_side` is in pixels.
void sample_stickers(const Pyramid& pyramid, double cell_side, FoundFace& face);

} // namespace cubist::vision::finder
