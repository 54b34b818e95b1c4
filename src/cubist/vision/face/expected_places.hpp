#pragma once

#include "cubist/vision/photos.hpp"

namespace cubist::vision {

/// As `scan_photos`, but with these places, which name each face once, instead of the order
/// URFDLB.
PhotoScan scan_photos_expecting(std::span<const Photo> photos, std::optional<int> size,
                                const std::array<PhotoPlace, 6>& expected, PhotoOrder order);

} // namespace cubist::vision
