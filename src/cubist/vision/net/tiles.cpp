#include "cubist/vision/net/tiles.hpp"

#include "cubist/vision/face/blobs.hpp"
#include "cubist/vision/net/blobs.hpp"
#include "cubist/vision/sample.hpp"

#include <optional>

namespace cubist::vision {
namespace {

/// Grouping takes time with the square of their number.
constexpr std::size_t most_picture_tiles = 1500;
/// In pixels of the level. Smaller blobs are noise, or show better at a finer level.
constexpr double least_tile_area = 30;
/// Area over that of a parallelogram with the same moments. Three stickers in an L have 0.87.
constexpr double least_tile_fill = 0.93;

/// Light may be dim, so the chroma that makes a colour vivid is a share of its brightness.
bool is_vivid_in_any_light(Rgb colour) {
    const auto [least, most] = std::minmax({colour.r, colour.g, colour.b});
    return most > 30 && most - least > 0.25F * most;
}

/// The blob's shape, with each row filled in from its first pixel to its last, if that is compact.
std::optional<finder::Tile> filled_shape(const Blob& blob, const BlobMap& map) {
    double area = 0;
    Point sum;
    Moments moments;
    for (int row = 0; row < blob.box.height; ++row) {
        const double y = blob.box.y + row + 0.5;
        double left = blob.box.x;
        double right = blob.box.x + blob.box.width;
        while (left < right && !map.covers(blob, {left + 0.5, y})) {
            ++left;
        }
        while (left < right && !map.covers(blob, {right - 0.5, y})) {
            --right;
        }
        const double length = right - left;
        const Point middle{(left + right) / 2, y};
        area += length;
        sum = sum + length * middle;
        // A side's square is twelve times the variance along it.
        moments.add(middle, 12 * length);
        moments.add({length, 0}, length);
        moments.add({0, 1}, length);
    }
    const Point centre = 1 / area * sum;
    moments.add(centre, -12 * area);
    const finder::Tile tile =
        Moments{moments.xx / area, moments.xy / area, moments.yy / area}.tile_at(centre);
    return area > least_tile_fill * tile.side() * tile.side() ? std::optional(tile) : std::nullopt;
}

} // namespace

void Moments::add(Point vector, double weight) {
    xx += weight * vector.x * vector.x;
    xy += weight * vector.x * vector.y;
    yy += weight * vector.y * vector.y;
}

finder::Tile Moments::tile_at(Point centre) const {
    return {centre, 1 / std::sqrt(xx) * Point{xx, xy}, {0, std::sqrt(yy - xy * xy / xx)}};
}

std::vector<ColouredTile> tiles_between_edges(const finder::Pyramid& pyramid, int level) {
    std::vector<finder::Blob> blobs = finder::find_blobs(pyramid, level);
    std::stable_sort(blobs.begin(), blobs.end(),
                     [](const auto& a, const auto& b) { return a.tile.side() > b.tile.side(); });
    blobs.resize(std::min(blobs.size(), most_picture_tiles));
    std::vector<ColouredTile> tiles;
    for (const finder::Blob& blob : blobs) {
        const finder::Tile& shape = blob.tile;
        // Each strength of edge finds the same sticker again, a little smaller.
        const auto repeats = [&](const ColouredTile& larger) {
            return finder::norm(larger.shape.centre - shape.centre) < 0.25 * shape.side() &&
                   larger.shape.side() < 1.7 * shape.side();
        };
        if (std::any_of(tiles.begin(), tiles.end(), repeats)) {
            continue;
        }
        const auto corner = [&](double across, double down) {
            return 1.0 / pyramid.scale(level) *
                   (shape.centre + across * shape.across + down * shape.down);
        };
        const Quad middle{corner(-0.3, -0.3), corner(0.3, -0.3), corner(0.3, 0.3),
                          corner(-0.3, 0.3)};
        if (const Rgb colour = sample_colour(pyramid.level(level), middle).colour;
            is_vivid_in_any_light(colour)) {
            tiles.push_back({shape, blob.has_corners, colour});
        }
    }
    return tiles;
}

std::vector<ColouredTile> tiles_of_one_colour(const finder::Pyramid& pyramid, int level) {
    const BlobMap map(pyramid.level(level), 1);
    const double scale = pyramid.scale(level);
    std::vector<ColouredTile> tiles;
    for (const Blob& blob : map.blobs()) {
        if (blob.area < least_tile_area || tiles.size() == most_picture_tiles) {
            continue;
        }
        if (const std::optional<finder::Tile> shape = filled_shape(blob, map)) {
            tiles.push_back({{scale * shape->centre, scale * shape->across, scale * shape->down},
                             false,
                             to_rgb(blob.colour)});
        }
    }
    return tiles;
}

} // namespace cubist::vision
