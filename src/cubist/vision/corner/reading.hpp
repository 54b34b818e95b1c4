#pragma once

// The colours of the faces of a cube that has been located.

#include "cubist/vision/corner/sighting.hpp"
#include "cubist/vision/face.hpp"

namespace cubist::vision::corner {

/// Its stickers lie as in the net. Those under a finger are hidden, and those that do not look like
/// stickers weigh less.
FoundFace read_face(const finder::Pyramid& pyramid, const Pose& pose, const SightedFace& face);
bool is_mostly_hidden(const FoundFace& face);

/// The faces of a sighting, as `OtherFaces::corner` holds them, or none unless it has several. A
/// face that is mostly hidden is left out.
std::vector<FoundFace> read_faces(const finder::Pyramid& pyramid, const Sighting& sighting);

} // namespace cubist::vision::corner
