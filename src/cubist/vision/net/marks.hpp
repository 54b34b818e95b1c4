#pragma once

// A solved 4x4x4 has the colours of a solved 3x3x3. Only the lines or letters on it show its size.

#include "cubist/vision/net/outline.hpp"

namespace cubist::vision {

enum class Marks {
    None,
    /// At most borders between columns, as they seem if the outline is a little off.
    InMostPlaces,
    Everywhere,
};

/// How far faint lines or letters divide the outline's faces into this many rows and columns.
Marks marks_of_size(const Image& image, const Outline& outline, int size);

} // namespace cubist::vision
