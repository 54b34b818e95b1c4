#pragma once

#include "cubist/vision/photos.hpp"

namespace cubist::vision {

/// As `scan_photos`, but with these places, which name each face once, instead of the order
/// URFDLB.
PhotoScan scan_photos_expecting(std::span<const Photo> photos, std::optional<int> size,
                                const std::array<PhotoPlace, 6>& expected, PhotoOrder order);

/// The same, but it also uses the faces beside each photo's best one, and takes any number of
/// photos. The places count only for six photos of one face each.
PhotoScan scan_any_photos(std::span<const Photo> photos, std::optional<int> size,
                          const std::array<PhotoPlace, 6>& expected, PhotoOrder order);

} // namespace cubist::vision
