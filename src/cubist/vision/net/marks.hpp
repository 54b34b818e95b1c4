#pragma once

// A solved 4x4x4 has the colours of a solved 3x3x3. Only the lines or letters on it show its size.

#include "cubist/vision/net/outline.hpp"

namespace cubist::vision {

/// Whether the outline's faces bear marks that repeat `size` times along each row.
bool has_marks_of_size(const Image& image, const Outline& outline, int size);

/// Whether most stickers have ink near all four corners, where only a bigger cube has letters. It
/// does not say which size that is, but needs no exact outline.
bool has_marks_in_corners(const Image& image, const Outline& outline);

} // namespace cubist::vision
