#include "support/scenes.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::testing {
namespace {

using vision::Image;
using vision::Pixel;
using vision::Point;

/// Most things in a room are dull, and some are as vivid as a sticker.
Pixel any_colour(Random& random, double most_vivid = 1) {
    const double level = uniform(random, 25, 240);
    const double vivid = most_vivid * std::pow(uniform(random), 1.5);
    const auto channel = [&] {
        return static_cast<std::uint8_t>(level * (1 - vivid * uniform(random)));
    };
    return {channel(), channel(), channel()};
}

/// Calls `paint` with each pixel near `centre`, and its place in axes turned by `angle`.
template <class Paint>
void paint_turned(Image& image, Point centre, double radius, double angle, Paint paint) {
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    const double bottom = std::min<double>(image.height(), centre.y + radius);
    const double right = std::min<double>(image.width(), centre.x + radius);
    for (int y = std::max(0.0, centre.y - radius); y < bottom; ++y) {
        for (int x = std::max(0.0, centre.x - radius); x < right; ++x) {
            const Point at{x - centre.x, y - centre.y};
            paint(image(x, y), Point{cosine * at.x + sine * at.y, cosine * at.y - sine * at.x});
        }
    }
}

/// Boxes and ovals of up to `largest` pixels from their centres.
void scatter(Image& image, Random& random, int count, double largest) {
    const double usual_angle = uniform(random, -0.3, 0.3);
    for (int i = 0; i < count; ++i) {
        const Point centre{uniform(random, 0, image.width()), uniform(random, 0, image.height())};
        const double reach = largest * std::pow(uniform(random, 0.3, 1), 2);
        const double breadth = reach * uniform(random, 0.15, 1);
        const bool is_box = random() % 3 != 0;
        const Pixel colour = any_colour(random);
        const double angle = random() % 2 == 0 ? usual_angle : uniform(random, 0, 3);
        paint_turned(image, centre, reach + breadth, angle, [&](Pixel& pixel, Point at) {
            const double x = at.x * at.x / (reach * reach);
            const double y = at.y * at.y / (breadth * breadth);
            pixel = (is_box ? std::max(x, y) : x + y) < 1 ? colour : pixel;
        });
    }
}

/// A wall of tiles, or five staggered rows of keys with a mark on each.
void lay_squares(Image& image, Random& random, bool keys) {
    const double pitch = image.height() * uniform(random, 0.07, keys ? 0.16 : 0.2);
    const double gap = uniform(random, 0.03, 0.09);
    const Pixel square = any_colour(random, keys ? 0.1 : 0.9);
    const std::uint8_t ink = square.g > 110 ? 30 : 220;
    const Point centre{image.width() * uniform(random, 0.4, 0.6),
                       image.height() * uniform(random, 0.4, 0.6)};
    const double radius = image.width() + image.height();
    paint_turned(image, centre, radius, uniform(random, -0.5, 0.5), [&](Pixel& pixel, Point at) {
        const double row = std::round(at.y / pitch);
        const double across = at.x / pitch + (keys ? 0.25 * row * std::min(row, 1.0) : 0);
        const double out =
            std::max(std::abs(across - std::round(across)), std::abs(at.y / pitch - row));
        if (!keys || std::abs(row) < 3) {
            pixel = out > 0.5 - gap || (keys && out < 0.07) ? Pixel{ink, ink, ink} : square;
        }
    });
}

} // namespace

Image paint_backdrop(const Scene& scene) {
    Random random(scene.seed);
    Image image(scene.width, scene.height, any_colour(random, 0.5));
    switch (scene.backdrop) {
    case Backdrop::Plain: break;
    case Backdrop::Clutter: scatter(image, random, 120, 0.3 * scene.height); break;
    case Backdrop::Carpet: scatter(image, random, 5000, 0.03 * scene.height); break;
    case Backdrop::Tiles: lay_squares(image, random, false); break;
    case Backdrop::Keyboard: lay_squares(image, random, true); break;
    }
    return image;
}

} // namespace cubist::testing
