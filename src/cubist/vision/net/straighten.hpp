#pragma once

#include "cubist/vision/net/page.hpp"

#include <optional>

namespace cubist::vision {

/// A page as a scanner would have seen it: square on, and evenly lit.
struct Straightened {
    /// It is transparent where the page is outside the picture.
    Image image;
    finder::Homography to_picture;
};

/// With room around the tiles for the rest of a net. Nothing if they lie on no sensible plane.
std::optional<Straightened> straightened(const finder::Pyramid& pyramid, const Page& page);

} // namespace cubist::vision
