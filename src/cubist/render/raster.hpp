#pragma once

#include "cubist/render/font.hpp"
#include "cubist/render/picture.hpp"

namespace cubist::render {

/// Paints a drawing over a picture, with smooth edges.
void paint(Picture& picture, const Drawing& drawing, const Font& font = {});

/// Copies `piece` to where its top left corner is at (`left`, `top`), as far as it fits.
void paste(Picture& picture, const Picture& piece, int left, int top);

} // namespace cubist::render
