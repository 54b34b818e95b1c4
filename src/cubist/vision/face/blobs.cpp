#include "cubist/vision/face/blobs.hpp"

#include <bit>
#include <complex>
#include <cstring>
#include <optional>

namespace cubist::vision::finder {
namespace {

/// In 256ths of the local brightness.
constexpr std::array edge_strengths{6, 13, 28, 60};
constexpr std::size_t fine_area = 200'000;
constexpr int least_area = 20;
constexpr int shortest_run = 2;
/// Area over what a parallelogram with the same moments has. A disc has 1.05, a triangle 0.87.
constexpr double least_fill = 0.9;
constexpr double least_frontality = 0.4;

constexpr std::uint8_t full_edge = 127;
constexpr std::uint64_t every_byte = 0x0101010101010101;

/// Rows of the edge map are padded to whole words.
int padded(int width) { return (width + 7) / 8 * 8; }

/// The contrast across each pixel, row by row. The picture's outline counts as an edge.
std::vector<std::uint8_t> edge_map(const Image& image, int shadow) {
    const int width = image.width();
    std::vector<std::uint8_t> edges(padded(width) * image.height(), full_edge);
    const auto apart = [](std::uint8_t a, std::uint8_t b) -> std::uint8_t {
        return a > b ? a - b : b - a;
    };
    std::vector<std::uint8_t> changes(4 * width);
    for (int y = 1; y + 1 < image.height(); ++y) {
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(&image(0, y));
        std::uint8_t* change = changes.data();
        for (int i = 4; i < 4 * width - 4; ++i) {
            change[i] = std::max(apart(bytes[i - 4], bytes[i + 4]),
                                 apart(bytes[i - 4 * width], bytes[i + 4 * width]));
        }
        const auto largest = [](const std::uint8_t* rgba) {
            std::int32_t word = 0;
            std::memcpy(&word, rgba, sizeof word);
            return std::max({word & 255, word >> 8 & 255, word >> 16 & 255});
        };
        std::uint8_t* row = &edges[y * padded(width)];
        for (int x = 1; x + 1 < width; ++x) {
            const float contrast =
                256.0F * largest(change + 4 * x) / (largest(bytes + 4 * x) + shadow);
            row[x] = std::min<int>(full_edge, contrast);
        }
    }
    return edges;
}

struct Run {
    int y = 0;
    int begin = 0;
    int end = 0;
    /// An earlier run of its region, or itself.
    int parent = 0;
};

int root_of(std::vector<Run>& runs, int run) {
    while (runs[run].parent != run) {
        run = runs[run].parent = runs[runs[run].parent].parent;
    }
    return run;
}

/// The stretches of each row without an edge, joined to those that they touch above.
std::vector<Run> flat_runs(const std::vector<std::uint8_t>& edges, int width, int strength) {
    std::vector<Run> runs;
    runs.reserve(edges.size() / 16);
    std::vector<int> changes(width + 1);
    int above = 0;
    for (int y = 0; y * width < std::ssize(edges); ++y) {
        // Rows start and end with an edge, so changes come in pairs.
        int count = 0;
        std::uint64_t last = 1;
        const std::uint8_t* row = &edges[y * width];
        for (int x = 0; x < width; x += 8) {
            // One bit in each of eight bytes: whether its pixel is an edge, then whether the
            // pixel before it differs in that.
            std::uint64_t word = 0;
            std::memcpy(&word, row + x, sizeof word);
            const std::uint64_t is_edge = (word + (128 - strength) * every_byte) >> 7 & every_byte;
            for (auto differs = is_edge ^ (is_edge << 8 | last); differs != 0;
                 differs &= differs - 1) {
                changes[count++] = x + std::countr_zero(differs) / 8;
            }
            last = is_edge >> 56;
        }
        const int first = static_cast<int>(runs.size());
        for (int i = 0; i < count; i += 2) {
            const Run run{y, changes[i], changes[i + 1], static_cast<int>(runs.size())};
            if (run.end - run.begin < shortest_run) {
                continue;
            }
            runs.push_back(run);
            while (above < first && runs[above].end <= run.begin) {
                ++above;
            }
            for (int other = above; other < first && runs[other].begin < run.end; ++other) {
                const int a = root_of(runs, other);
                const int b = root_of(runs, run.parent);
                runs[std::max(a, b)].parent = std::min(a, b);
            }
        }
        above = first;
    }
    return runs;
}

/// The runs of each region that is neither tiny nor most of the picture.
std::vector<std::vector<Run>> regions_of(std::vector<Run> runs, int most_area) {
    std::vector<int> areas(runs.size());
    for (Run& run : runs) {
        run.parent = runs[run.parent].parent;
        areas[run.parent] += run.end - run.begin;
    }
    std::vector<std::vector<Run>> regions;
    std::vector<int> numbers(runs.size(), -1);
    for (const Run& run : runs) {
        if (areas[run.parent] >= least_area && areas[run.parent] <= most_area) {
            if (numbers[run.parent] < 0) {
                numbers[run.parent] = static_cast<int>(regions.size());
                regions.emplace_back().reserve(16);
            }
            regions[numbers[run.parent]].push_back(run);
        }
    }
    return regions;
}

/// A parallelogram with the region's first and second moments, if the region is about as compact.
std::optional<Tile> tile_like(const std::vector<Run>& region) {
    double area = 0;
    Point sum;
    Point squares;
    double product = 0;
    for (const Run& run : region) {
        const double length = run.end - run.begin;
        const Point middle{(run.begin + run.end) / 2.0, run.y + 0.5};
        area += length;
        sum = sum + length * middle;
        squares = squares + length * Point{middle.x * middle.x + length * length / 12,
                                           middle.y * middle.y + 1.0 / 12};
        product += length * middle.x * middle.y;
    }
    const Point centre = 1 / area * sum;
    const double xx = 12 * (squares.x / area - centre.x * centre.x);
    const double yy = 12 * (squares.y / area - centre.y * centre.y);
    const double xy = 12 * (product / area - centre.x * centre.y);
    const double full = std::sqrt(xx * yy - xy * xy);
    const Tile tile{centre, 1 / std::sqrt(xx) * Point{xx, xy}, {0, full / std::sqrt(xx)}};
    if (area < least_fill * full || tile.frontality() < least_frontality) {
        return std::nullopt;
    }
    return tile;
}

/// Turns the tile's sides to lie along the region's. In the tile's units, the mean fourth power of
/// a square's points is -1/60, turned by four times the square's angle; that of a disc is 0.
Blob aligned(const Tile& tile, const std::vector<Run>& region) {
    using Complex = std::complex<double>;
    const auto at = [&](double x, double y) {
        const Point point = tile.locate({x, y});
        return Complex(point.x, point.y);
    };
    const auto fifth_power = [](Complex z) { return (z * z) * (z * z) * z; };
    Complex sum;
    for (const Run& run : region) {
        sum += fifth_power(at(run.end, run.y + 0.5)) - fifth_power(at(run.begin, run.y + 0.5));
    }
    const Complex corners = -12.0 * sum / (at(1, 0) - at(0, 0)) / cross(tile.across, tile.down);
    const Complex turn = std::polar(1.0, std::arg(corners) / 4);
    return {{tile.centre, turn.real() * tile.across + turn.imag() * tile.down,
             turn.real() * tile.down - turn.imag() * tile.across},
            std::abs(corners) > 0.35};
}

} // namespace

std::vector<Blob> find_blobs(const Pyramid& pyramid, int level) {
    const Image& image = pyramid.level(level);
    const double scale = pyramid.scale(level);
    const std::vector<std::uint8_t> edges = edge_map(image, pyramid.shadow());
    std::vector<Blob> blobs;
    // In fine detail the faintest edges are mostly noise, and the slowest to trace.
    for (const int strength : std::span(edge_strengths).subspan(edges.size() > fine_area ? 1 : 0)) {
        for (const auto& region :
             regions_of(flat_runs(edges, padded(image.width()), strength), edges.size() * 3 / 4)) {
            if (const std::optional<Tile> tile = tile_like(region)) {
                Blob& blob = blobs.emplace_back(aligned(*tile, region));
                blob.colour =
                    image(static_cast<int>(tile->centre.x), static_cast<int>(tile->centre.y));
                // The edge map takes a pixel from each side.
                const auto restored = [&](Point side) {
                    return scale * (1 + 2 / norm(side)) * side;
                };
                blob.tile = {scale * tile->centre, restored(blob.tile.across),
                             restored(blob.tile.down)};
            }
        }
    }
    return blobs;
}

} // namespace cubist::vision::finder
