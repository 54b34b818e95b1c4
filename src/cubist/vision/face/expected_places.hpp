#pragma once

#include "cubist/vision/photos.hpp"

namespace cubist::vision {

/// As `scan_photos`, but of several legal readings it prefers the one with the photos in these
/// places, which name each face once.
PhotoScan scan_photos_expecting(std::span<const Photo> photos, std::optional<int> size,
                                const std::array<PhotoPlace, 6>& expected);

} // namespace cubist::vision
