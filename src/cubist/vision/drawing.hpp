#pragma once

// Marks for annotated images. Whatever lies outside the image is left out.

#include "cubist/vision/image.hpp"
#include "cubist/vision/shapes.hpp"

#include <string_view>

namespace cubist::vision {

inline constexpr Pixel black_ink{0, 0, 0};
inline constexpr Pixel white_ink{255, 255, 255};
inline constexpr Pixel warning_ink{255, 0, 255};

void fill_rect(Image& image, const Rect& rect, Pixel colour);
void fill_disc(Image& image, Point centre, double radius, Pixel colour);
void draw_line(Image& image, Point from, Point to, double thickness, Pixel colour);
void draw_outline(Image& image, const Quad& quad, double thickness, Pixel colour);

/// White on black, `height` pixels high. It has the digits, '?', and the letters of faces and
/// colours; anything else is a space.
void draw_label(Image& image, Point centre, double height, std::string_view text);

/// A disc in the colour of a letter of WRGYOB, with a ring of `warning_ink` if it is doubtful.
void mark_sticker(Image& image, Point centre, double radius, char letter, bool doubtful = false);

} // namespace cubist::vision
