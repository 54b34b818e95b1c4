#pragma once

// What each photo of a scan shows, or what is wrong with it.

#include "cubist/vision/photos.hpp"

namespace cubist::vision::finder {

/// Whether a photo counts for its best face alone, or also for those beside it.
enum class FacesUsed { Best, All };

int size_most_photos_show(std::span<const Photo> photos, FacesUsed used);

/// With a guess at the colours of each face. Throws `InvalidArgument` for a size that does not
/// exist.
std::vector<PhotoReport> report_on_photos(std::span<const Photo> photos, int size, FacesUsed used);

/// Replaces the guess by what the scan has in that place.
void copy_reading(PhotoReport& report, const Scan& scan, PhotoPlace place);

/// Such as "photo 2 is too dark; photo 3 shows no face of a cube". Or empty.
std::string complaints(std::span<const PhotoReport> reports);

} // namespace cubist::vision::finder
