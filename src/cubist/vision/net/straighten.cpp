#include "cubist/vision/net/straighten.hpp"

#include "cubist/vision/net/lighting.hpp"

#include <cmath>

namespace cubist::vision {
namespace {

/// With fewer tiles than this, each may be a whole face, and needs the pixels of nine stickers.
constexpr std::size_t fewest_stickers = 10;
/// In cells: no net with the clutter beside it reaches so far from its middle.
constexpr double farthest_tile = 24;
/// The light is taken for even over squares of this many pixels.
constexpr int light_block = 4;

/// Blends the four nearest pixels. Transparent ones show a white page.
Rgb colour_between_pixels(const Image& image, Point point) {
    const Point from = point - Point{0.5, 0.5};
    const auto left = static_cast<int>(std::floor(from.x));
    const auto top = static_cast<int>(std::floor(from.y));
    Rgb ink;
    for (const int y : {top, top + 1}) {
        for (const int x : {left, left + 1}) {
            const Pixel pixel =
                image(std::clamp(x, 0, image.width() - 1), std::clamp(y, 0, image.height() - 1));
            const float weight =
                (1 - std::abs(from.x - x)) * (1 - std::abs(from.y - y)) * pixel.a / 255;
            ink = {ink.r + weight * (255 - pixel.r), ink.g + weight * (255 - pixel.g),
                   ink.b + weight * (255 - pixel.b)};
        }
    }
    return {255 - ink.r, 255 - ink.g, 255 - ink.b};
}

/// Stops short of a gain that would clip one channel, and so change the hue.
Pixel brightened(Rgb colour, double gain) {
    const float factor =
        std::min<float>(gain, 255 / std::max({colour.r, colour.g, colour.b, 1.0F}));
    const auto level = [&](float value) {
        return static_cast<std::uint8_t>(factor * value + 0.4F);
    };
    return {level(colour.r), level(colour.g), level(colour.b)};
}

/// Around the tiles on the straightened page.
std::optional<Rect> box_around(const Page& page, double margin) {
    Point low;
    Point high;
    for (const ColouredTile& tile : page.tiles) {
        const Point place = page.straighten(tile.shape.centre);
        if (!(finder::norm(place) < farthest_tile)) {
            return std::nullopt;
        }
        low = {std::min(low.x, place.x), std::min(low.y, place.y)};
        high = {std::max(high.x, place.x), std::max(high.y, place.y)};
    }
    return Rect{low.x - margin, low.y - margin, high.x - low.x + 2 * margin,
                high.y - low.y + 2 * margin};
}

} // namespace

std::optional<Straightened> straightened(const finder::Pyramid& pyramid, const Page& page) {
    // The margin has room for a white face, which gives no tiles, and a gap before it.
    const bool may_be_faces = page.tiles.size() < fewest_stickers;
    const double rows = std::max(3.0, std::sqrt(static_cast<double>(page.tiles.size()) / 5) - 1);
    const std::optional<Rect> box = box_around(page, may_be_faces ? 3 : rows + 2.5);
    if (!box) {
        return std::nullopt;
    }
    const finder::Homography to_picture = page.straighten.inverse();
    const double cell = to_picture.tile_at({}).side();
    const double pixels = std::clamp(cell / pyramid.scale(0), 16.0, may_be_faces ? 60.0 : 26.0);
    const finder::Homography to_page(
        std::array{1 / pixels, 0.0, box->x, 0.0, 1 / pixels, box->y, 0.0, 0.0, 1.0});
    Straightened result{Image(static_cast<int>(pixels * box->width),
                              static_cast<int>(pixels * box->height), {0, 0, 0, 0}),
                        to_picture * to_page};

    const int level = pyramid.level_keeping(0.8 * pixels, cell);
    const Image& source = pyramid.level(level);
    const Lighting lighting(page);
    std::vector<double> gains(result.image.width() / light_block + 1);
    for (int y = 0; y < result.image.height(); ++y) {
        for (int x = 0; x < result.image.width(); ++x) {
            double& gain = gains[x / light_block];
            if (x % light_block == 0 && y % light_block == 0) {
                gain = lighting.gain(to_page({x + light_block / 2.0, y + light_block / 2.0}));
            }
            const Point at = 1.0 / pyramid.scale(level) * result.to_picture({x + 0.5, y + 0.5});
            if (at.x >= 0 && at.y >= 0 && at.x < source.width() && at.y < source.height()) {
                result.image(x, y) = brightened(colour_between_pixels(source, at), gain);
            }
        }
    }
    return result;
}

} // namespace cubist::vision
