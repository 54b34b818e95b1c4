#pragma once

// The search of a picture for single faces, from coarse to fine.

#include "cubist/vision/face/grid.hpp"
#include "cubist/vision/photos.hpp"

#include <functional>

namespace cubist::vision::finder {

/// Along either side. A smaller picture has no room for a sticker's edges.
inline constexpr int smallest_photo = 16;

/// It is shown all the grids so far after each scale, and may end the search by returning true.
using GridWatcher = std::function<bool(std::span<const Grid>)>;

/// The best face of each size.
Photo search_faces(const Pyramid& pyramid, const GridWatcher& is_enough = {});
/// As `examine_photo`, but it does not look for the faces beside the best one.
Photo examine_face(const Image& image);

/// Fills in the centres and colours of a face from its corners. `cell_side` is in pixels.
void sample_stickers(const Pyramid& pyramid, double cell_side, FoundFace& face);

} // namespace cubist::vision::finder
