#pragma once

// Which size of face a photo shows, where it could be a big one.

#include "cubist/vision/other_faces.hpp"

namespace cubist::vision::big {

/// Nothing if the photo has no big face, or a likelier small one.
std::optional<int> likeliest_size(const Photo& photo);

/// Forgets the faces that are only a part of a bigger one, or a coarser way to divide it.
void drop_parts_of_faces(Photo& photo);

/// A bright photo with this face, of any size, and no other.
Photo photo_showing(const std::optional<FoundFace>& face);

} // namespace cubist::vision::big
