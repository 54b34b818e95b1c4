#pragma once

#include "cubist/vision/image.hpp"
#include "cubist/vision/shapes.hpp"

namespace cubist::vision {

/// A point that is not a number lies in no image.
inline bool is_within(const Image& image, Point point) {
    return point.x >= 0 && point.y >= 0 && point.x < image.width() && point.y < image.height();
}

} // namespace cubist::vision
