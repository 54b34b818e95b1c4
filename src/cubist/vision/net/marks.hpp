#pragma once

// A solved 4x4x4 has the colours of a solved 3x3x3. Only the lines or letters on it show its size.

#include "cubist/vision/net/outline.hpp"

namespace cubist::vision {

/// Whether the outline's faces bear marks that repeat `size` times along each row.
bool has_marks_of_size(const Image& image, const Outline& outline, int size);

} // namespace cubist::vision
