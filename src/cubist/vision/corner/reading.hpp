#pragma once

// The colours of the faces of a cube that has been located.

#include "cubist/vision/corner/sighting.hpp"
#include "cubist/vision/face.hpp"

namespace cubist::vision::corner {

/// The faces of a sighting, as `Photo::corner` holds them, or none unless it has several. Stickers
/// under a finger are hidden, and a face that is mostly hidden is left out.
std::vector<FoundFace> read_faces(const finder::Pyramid& pyramid, const Sighting& sighting);

} // namespace cubist::vision::corner
