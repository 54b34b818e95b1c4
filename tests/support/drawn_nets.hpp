#pragma once

// Screenshots of nets, in the styles of many programs.

#include "cubist/cube/net.hpp"
#include "cubist/cube/random.hpp"
#include "cubist/vision/image.hpp"

#include <array>

namespace cubist::testing {

/// Lengths are shares of a cell, unless they say otherwise.
struct NetStyle {
    NetShape shape = NetShape::Horizontal;
    std::array<vision::Pixel, 6> palette{
        {{255, 255, 255}, {255, 0, 0}, {0, 216, 0}, {255, 255, 0}, {255, 165, 0}, {0, 0, 255}}};
    vision::Pixel background{255, 255, 255};
    vision::Pixel border_colour{0, 0, 0};
    double cell = 24;     ///< Its width, in pixels.
    double stretch = 1;   ///< Its height.
    double border = 0.08; ///< Between two stickers.
    double face_gap = 0;
    double rounding = 0; ///< 1 makes discs.
    bool letters = false;
    /// The picture's least size in pixels, and where in the spare room the net lies, 0..1.
    int width = 0;
    int height = 0;
    double left = 0.5;
    double top = 0.5;
    /// Whether swatches, a drawing of a cube and coloured text lie around it.
    bool clutter = false;
};

/// `colours` are in the letters WRGYOB.
vision::Image draw_net(const Facelets& colours, const NetStyle& style);

/// Whether, with no borders or letters, a smaller cube has the same picture.
bool looks_smaller(const Facelets& colours);

/// At least 160 pixels wide if it is horizontal.
NetStyle random_net_style(Random& random, int size);

} // namespace cubist::testing
