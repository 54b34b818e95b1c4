#pragma once

// Scans photos by all the faces that they show, and reports on each.

#include "cubist/vision/photos.hpp"

namespace cubist::vision::corner {

/// Whether it seems to be aimed at a corner or an edge, rather than at one face.
bool is_oblique(const Photo& photo);

/// A photo with a problem is left out, and the others may still make a sure cube.
PhotoScan scan_views(std::span<const Photo> photos, std::optional<int> size);

/// Such as "the faces with the red and blue centres are still unseen". Or empty.
std::string unseen_in_words(const PhotoScan& result);

/// Notes that `count` faces are unseen, and says so in the error, after the photos' complaints.
void explain_unseen(PhotoScan& result, int count);

} // namespace cubist::vision::corner
