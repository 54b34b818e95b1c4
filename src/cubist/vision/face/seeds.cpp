#include "cubist/vision/face/seeds.hpp"

#include "cubist/vision/face/tones.hpp"

#include <optional>

namespace cubist::vision::finder {
namespace {

/// Blobs are compared in pairs, so only the most promising are.
constexpr std::size_t most_blobs = 250;
constexpr std::size_t most_cells = 20;
constexpr std::size_t most_outlines = 3;
/// A wall of tiles must not use up all the tries.
constexpr int most_alike = 3;
/// A cell's side over its sticker's.
constexpr double usual_spacing = 1.17;

double promise(const Blob& blob) {
    return blob.tile.side() * (0.4 + vividness(to_rgb(blob.colour))) * (blob.has_corners ? 1 : 0.6);
}

void sort_best_first(std::vector<std::pair<double, Blob>>& ranked) {
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](auto& a, auto& b) { return a.first > b.first; });
}

/// Of the same region at several strengths of edge, only the most promising stays. The very best
/// `skipped` are passed over.
std::vector<Blob> distinct(const std::vector<Blob>& blobs, std::size_t skipped) {
    if (blobs.size() <= skipped) {
        return {};
    }
    std::vector<std::pair<double, Blob>> ranked(blobs.size());
    std::transform(blobs.begin(), blobs.end(), ranked.begin(), [](const Blob& blob) {
        return std::pair{promise(blob), blob};
    });
    sort_best_first(ranked);
    ranked.erase(ranked.begin(), ranked.begin() + static_cast<std::ptrdiff_t>(skipped));
    ranked.resize(std::min(ranked.size(), most_blobs));
    std::vector<Blob> kept;
    for (const auto& entry : ranked) {
        const Blob& blob = entry.second;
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

bool are_alike(const Blob& a, const Blob& b) {
    return std::abs(a.tile.side() / b.tile.side() - 1) < 0.15 &&
           sameness(to_rgb(a.colour), to_rgb(b.colour)) > 0.5F;
}

/// The shapes of the best blobs, of which only a few may be alike.
std::vector<Tile> best_tiles(std::vector<std::pair<double, Blob>>& ranked) {
    sort_best_first(ranked);
    std::vector<Tile> tiles;
    for (auto seed = ranked.begin(); seed != ranked.end() && tiles.size() < most_cells; ++seed) {
        if (std::count_if(ranked.begin(), seed, [&](auto& earlier) {
                return are_alike(earlier.second, seed->second);
            }) < most_alike) {
            tiles.push_back(seed->second.tile);
        }
    }
    return tiles;
}

/// The blob with a whole cell for its tile, and the number of its neighbours.
std::pair<Blob, int> as_a_cell(const Blob& blob, const std::vector<Blob>& blobs) {
    int neighbours = 0;
    Point nearest{usual_spacing, 0};
    for (const Blob& other : blobs) {
        if (const std::optional<Point> step = step_to(blob, other)) {
            nearest = neighbours++ == 0 || norm(*step) < norm(nearest) ? *step : nearest;
        }
    }
    const auto [centre, across, down] = blob.tile;
    return {{{centre, nearest.x * across + nearest.y * down, nearest.x * down - nearest.y * across},
             blob.has_corners,
             blob.colour},
            neighbours};
}

/// A big face's outer stickers are oblong, and larger than the inner ones, so size is no merit.
double promise_inside(const Blob& blob, int neighbours) {
    return std::min(neighbours, 4) * blob.tile.frontality() * promise(blob) / blob.tile.side();
}

} // namespace

Seeds seeds_from(std::vector<Blob> blobs) {
    Seeds seeds;
    // A big cube's small stickers may come after all the tiles of a wall.
    const std::vector<Blob> lesser = distinct(blobs, most_blobs);
    blobs = distinct(blobs, 0);
    std::vector<std::pair<double, Blob>> ranked;
    std::vector<std::pair<double, Blob>> inside;
    for (const Blob& blob : blobs) {
        const auto [cell, neighbours] = as_a_cell(blob, blobs);
        if (blob.has_corners && neighbours < 3 && seeds.outlines.size() < most_outlines) {
            seeds.outlines.push_back(blob.tile);
        }
        ranked.emplace_back(promise(blob) * (0.5 + std::min(neighbours, 3)), cell);
        inside.emplace_back(promise_inside(blob, neighbours), cell);
    }
    for (const Blob& blob : lesser) {
        const auto [cell, neighbours] = as_a_cell(blob, lesser);
        inside.emplace_back(promise_inside(blob, neighbours), cell);
    }
    std::erase_if(inside, [](const auto& entry) { return entry.first == 0; });
    seeds.cells = best_tiles(ranked);
    seeds.inner_cells = best_tiles(inside);
    return seeds;
}

} // namespace cubist::vision::finder
