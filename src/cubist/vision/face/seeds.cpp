#include "cubist/vision/face/seeds.hpp"

#include <optional>

namespace cubist::vision {
namespace {

/// Blobs are compared in pairs, so only the most promising are.
constexpr std::size_t most_blobs = 400;
/// A cell's side over its sticker's.
constexpr double usual_spacing = 1.17;

double promise(const Blob& blob) {
    return blob.tile.side() * (0.4 + vividness(blob.colour.r, blob.colour.g, blob.colour.b)) *
           (blob.has_corners ? 1 : 0.6);
}

/// Of the same region at several strengths of edge, only the most promising stays.
std::vector<Blob> distinct(std::vector<Blob> blobs) {
    std::stable_sort(blobs.begin(), blobs.end(),
                     [](const Blob& a, const Blob& b) { return promise(a) > promise(b); });
    blobs.resize(std::min(blobs.size(), most_blobs));
    std::vector<Blob> kept;
    for (const Blob& blob : blobs) {
        const double side = blob.tile.side();
        if (std::none_of(kept.begin(), kept.end(), [&](const Blob& other) {
                return norm(other.tile.centre - blob.tile.centre) < 0.15 * side &&
                       std::abs(other.tile.side() / side - 1) < 0.3;
            })) {
            kept.push_back(blob);
        }
    }
    return kept;
}

/// Where `other` lies in the blob's units, if it could be the next sticker in a row or column.
std::optional<Point> step_to(const Blob& blob, const Blob& other) {
    const Point step = blob.tile.locate(other.tile.centre);
    const double along = std::max(std::abs(step.x), std::abs(step.y));
    const double aside = std::min(std::abs(step.x), std::abs(step.y));
    if (along > 1.7 || norm(step) < 0.9 || (blob.has_corners && aside > 0.25 * along)) {
        return std::nullopt;
    }
    const double ratio = other.tile.side() / blob.tile.side();
    return ratio > 0.7 && ratio < 1 / 0.7 ? std::optional(step) : std::nullopt;
}

} // namespace

float vividness(float r, float g, float b) {
    const auto [least, most] = std::minmax({r, g, b});
    return ramp((most - least) / (most + 20), 0.15F, 0.45F);
}

std::vector<Tile> seeds_from(std::vector<Blob> blobs) {
    blobs = distinct(std::move(blobs));
    std::vector<std::pair<double, Tile>> ranked;
    for (const Blob& blob : blobs) {
        int neighbours = 0;
        Point nearest{usual_spacing, 0};
        for (const Blob& other : blobs) {
            if (const std::optional<Point> step = step_to(blob, other)) {
                nearest = neighbours++ == 0 || norm(*step) < norm(nearest) ? *step : nearest;
            }
        }
        const auto [centre, across, down] = blob.tile;
        ranked.push_back({promise(blob) * (0.5 + std::min(neighbours, 3)),
                          {centre, nearest.x * across + nearest.y * down,
                           nearest.x * down - nearest.y * across}});
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](auto& a, auto& b) { return a.first > b.first; });
    std::vector<Tile> seeds(ranked.size());
    std::transform(ranked.begin(), ranked.end(), seeds.begin(),
                   [](auto& seed) { return seed.second; });
    return seeds;
}

} // namespace cubist::vision
