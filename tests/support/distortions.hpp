#pragma once

// Copies of a picture as other cameras and programs would have made it.

#include "cubist/cube/random.hpp"
#include "cubist/vision/colour.hpp"

namespace cubist::testing {

/// From `least` to `most`, the same on every platform.
double uniform(Random& random, double least = 0, double most = 1);

/// By clockwise quarter turns.
vision::Image turned(const vision::Image& image, int turns);
/// Clockwise, on a canvas that holds all of it.
vision::Image rotated(const vision::Image& image, double degrees, vision::Pixel background = {});
/// How a page or a screen is photographed.
struct Snapshot {
    double tilt = 0; ///< Clockwise, in degrees.
    /// By what share the right edge is farther away than the middle, and the bottom edge.
    double lean_across = 0;
    double lean_down = 0;
    /// The share of the light that is lost from the brightest corner to the darkest.
    double shade = 0;
    double blur = 0; ///< In pixels.
    double noise = 0;
};
/// On a patterned desk, through JPEG.
vision::Image photographed(const vision::Image& page, const Snapshot& snapshot, Random& random);
/// At any tilt, and with a blur that suits stickers of `cell` pixels.
Snapshot random_snapshot(Random& random, double cell);
vision::Image scaled(const vision::Image& image, double factor);
/// Each sRGB channel times its gain.
vision::Image tinted(vision::Image image, vision::Rgb gains);
/// By a Gaussian of `sigma` pixels.
vision::Image blurred(const vision::Image& image, double sigma);
/// `sigma` is in levels of 255.
vision::Image noisy(vision::Image image, double sigma, Random& random);
/// Through JPEG, at a quality from 1 to 100.
vision::Image recompressed(const vision::Image& image, int quality);

/// Whether one becomes the other when its six colours are renamed.
bool same_but_for_names(const Facelets& a, const Facelets& b);
/// The same, however they are held.
bool same_in_any_grip(const Facelets& a, const Facelets& b);

} // namespace cubist::testing
