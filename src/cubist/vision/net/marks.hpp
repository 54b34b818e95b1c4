#pragma once

// A solved 4x4x4 has the colours of a solved 3x3x3. Only the lines or letters on it show its size.

#include "cubist/vision/net/sketch.hpp"

namespace cubist::vision {

/// Whether the faces bear marks that repeat with each of the sketch's stickers.
bool marks_each_sticker(const Image& image, const Sketch& sketch);

} // namespace cubist::vision
