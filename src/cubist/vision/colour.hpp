#pragma once

#include "cubist/vision/image.hpp"

#include <string_view>

namespace cubist::vision {

/// An sRGB colour with fractions, 0..255.
struct Rgb {
    float r = 0;
    float g = 0;
    float b = 0;

    bool operator==(const Rgb&) const = default;
};

/// CIELAB under D65: `l` is 0..100, and `a` and `b` are 0 for grey.
struct Lab {
    float l = 0;
    float a = 0;
    float b = 0;

    bool operator==(const Lab&) const = default;
};

Rgb to_rgb(Pixel pixel);
/// Colours that a screen cannot show are clipped.
Rgb to_rgb(Lab colour);
Lab to_lab(Rgb colour);
Pixel to_pixel(Rgb colour);

/// How a colour letter of WRGYOB is usually drawn. Anything else is grey.
Pixel usual_colour(char letter);
/// "white" for W, and so on. Anything else is "unknown".
std::string_view colour_name(char letter);

} // namespace cubist::vision
