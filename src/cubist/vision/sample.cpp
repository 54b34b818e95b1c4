#include "cubist/vision/sample.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace cubist::vision {
namespace {

constexpr int most_per_side = 12;
/// Pixels this far apart, in levels of 255, are of different things.
constexpr float colour_reach = 36;

float squared_distance(Rgb a, Rgb b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

int steps_between(Point a, Point b) {
    const double length = std::hypot(b.x - a.x, b.y - a.y);
    return length < most_per_side ? std::max(1, static_cast<int>(std::lround(length)))
                                  : most_per_side;
}

/// The opaque pixels on an even grid over the region, if at least half of the grid has one.
std::vector<Rgb> pixels_in(const Image& image, const Quad& region) {
    const int columns = steps_between(region[0], region[1]);
    const int rows = steps_between(region[0], region[3]);
    std::vector<Rgb> pixels;
    pixels.reserve(columns * rows);
    for (int row = 0; row < rows; ++row) {
        const double down = (row + 0.5) / rows;
        const Point left = region[0] + down * (region[3] - region[0]);
        const Point right = region[1] + down * (region[2] - region[1]);
        for (int column = 0; column < columns; ++column) {
            const Point at = left + (column + 0.5) / columns * (right - left);
            if (at.x >= 0 && at.y >= 0 && at.x < image.width() && at.y < image.height()) {
                const Pixel pixel = image(static_cast<int>(at.x), static_cast<int>(at.y));
                if (pixel.a >= 128) {
                    pixels.push_back(to_rgb(pixel));
                }
            }
        }
    }
    return 2 * std::ssize(pixels) >= columns * rows ? pixels : std::vector<Rgb>{};
}

/// The mean of the pixels within reach of a colour, weighted by their share of all.
Sample gather(const std::vector<Rgb>& pixels, Rgb around) {
    Rgb sum;
    float count = 0;
    for (const Rgb pixel : pixels) {
        const float near = squared_distance(pixel, around) < colour_reach * colour_reach ? 1 : 0;
        sum = {sum.r + near * pixel.r, sum.g + near * pixel.g, sum.b + near * pixel.b};
        count += near;
    }
    return {{sum.r / count, sum.g / count, sum.b / count},
            count / static_cast<float>(pixels.size())};
}

/// Whether `bright` could be `colour` under glare, which adds white until the sensor is full.
bool is_glare_on(Rgb bright, Rgb colour) {
    const auto [least, most] = std::minmax({colour.r, colour.g, colour.b});
    return std::min({bright.r, bright.g, bright.b}) >
               std::max(least + 2 * colour_reach, 0.9F * most) &&
           most > 2 * colour_reach && most - least > most / 2;
}

} // namespace

Sample sample_colour(const Image& image, const Quad& region) {
    const std::vector<Rgb> pixels = pixels_in(image, region);
    // Climb to the commonest colours from a few of the pixels. The stride shares no factor with a
    // full row, so that they lie all over the region.
    std::vector<Sample> modes;
    const std::size_t stride = pixels.size() > 2 * most_per_side ? 7 : 1;
    for (std::size_t i = 0; i < pixels.size(); i += stride) {
        const auto holds_it = [&](const Sample& mode) {
            return squared_distance(mode.colour, pixels[i]) < colour_reach * colour_reach / 2;
        };
        if (std::none_of(modes.begin(), modes.end(), holds_it)) {
            modes.push_back(gather(pixels, gather(pixels, pixels[i]).colour));
        }
    }
    if (modes.empty()) {
        return Sample::hidden();
    }
    Sample best = *std::max_element(modes.begin(), modes.end(),
                                    [](auto& a, auto& b) { return a.weight < b.weight; });
    // A sticker is worth trusting once three quarters of it agree.
    best.weight = std::min(1.0F, best.weight / 0.75F);
    // White may be glare on a colour, or the colour a logo on white: neither is to be trusted.
    if (std::any_of(modes.begin(), modes.end(), [&](const Sample& mode) {
            return mode.weight > 0.1F && is_glare_on(best.colour, mode.colour);
        })) {
        best.weight /= 2;
    }
    return best;
}

} // namespace cubist::vision
