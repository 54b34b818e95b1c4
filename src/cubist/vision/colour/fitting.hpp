#pragma once

// The legal cubes that six faces of known colours make.

#include "cubist/vision/colour/layout.hpp"
#include "cubist/vision/scan.hpp"

namespace cubist::vision {

/// One layout for each different cube, the most usual first. If the documented order and rotation
/// is legal, only that.
std::vector<Layout> legal_layouts(int size, const Labels& labels);

/// The same cube, held as people expect: as photographed if that was in the order URFDLB, and
/// otherwise with white on top and green in front, if it has centres.
Layout held_as_usual(int size, const Layout& layout);

std::vector<std::optional<PhotoPlace>> places_of(const Layout& layout);

} // namespace cubist::vision
