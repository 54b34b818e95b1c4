#pragma once

#include "cubist/render/palette.hpp"

#include <cstddef>
#include <vector>

namespace cubist::render {

/// Rows of pixels from the top, with no padding.
struct Picture {
    Picture() = default;
    Picture(int columns, int rows, Colour fill = {})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    /// Unchecked.
    Colour& operator()(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    Colour operator()(int x, int y) const {
        return pixels[static_cast<std::size_t>(y) * width + x];
    }

    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;
};

} // namespace cubist::render
