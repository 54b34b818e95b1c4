#pragma once

// A turned layer of a big cube is a narrow stripe. An outline of a smaller size can miss it between
// the middles of its stickers, or take it for a border, and still read a legal cube.

#include "cubist/vision/net/sketch.hpp"

namespace cubist::vision {

/// Whether many stickers have a stripe in or beside them that has another sticker's colour.
bool has_unread_stripes(const Image& image, const Sketch& sketch);

} // namespace cubist::vision
