#include "cubist/vision/face/cell.hpp"

#include "cubist/vision/bounds.hpp"
#include "cubist/vision/face/tones.hpp"

#include <bit>
#include <cstring>
#include <optional>

namespace cubist::vision::finder {
namespace {

// A cell is read along three lines in each direction, which run on into its neighbours.
constexpr int steps_per_cell = 16;
constexpr int last_step = 12;
/// The steps to each side of the centre that lie on any sticker.
constexpr int inner_steps = 4;
constexpr std::array line_offsets{-0.19, 0.0, 0.19};
/// Of a cell, in the pixels of the level that it is read from.
constexpr double least_side = 12;
constexpr double smallest_cell = 5;
/// A cell with less frontality comes from a wild fit, unless the rest of a cube says where it is.
constexpr double steepest_cell = 0.2;
constexpr double steepest_known_cell = 0.08;

using Colour = std::array<float, 4>;
using Line = std::array<Colour, 2 * last_step + 1>;

Colour mix(const Colour& a, const Colour& b, float share) {
    Colour result;
    for (int c = 0; c < 4; ++c) {
        result[c] = a[c] + share * (b[c] - a[c]);
    }
    return result;
}

float difference(const Colour& a, const Colour& b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

/// A pixel's channels, each in 16 bits of a word, so that one multiplication weighs them all.
std::uint64_t spread_out(const Pixel& pixel) {
    std::uint32_t word = 0;
    std::memcpy(&word, &pixel, sizeof word);
    return (word | std::uint64_t{word} << 24) & 0x00FF00FF00FF00FF;
}

/// Beyond the picture, its outermost pixels go on.
Line read_line(const Image& image, Point centre, Point step) {
    static_assert(std::endian::native == std::endian::little);
    // Places are in sixteenths of a pixel, so a channel's weighted sum just fits its 16 bits.
    const int right = 16 * (image.width() - 1) - 1;
    const int bottom = 16 * (image.height() - 1) - 1;
    Point at = 16 * (centre - last_step * step) - Point{7.5, 7.5};
    Line line;
    for (Colour& colour : line) {
        const int x = std::clamp(static_cast<int>(at.x), 0, right);
        const int y = std::clamp(static_cast<int>(at.y), 0, bottom);
        const auto along = [&](const Pixel* pair) {
            return (16 - (x & 15)) * spread_out(pair[0]) + (x & 15) * spread_out(pair[1]);
        };
        const Pixel* above = &image(x >> 4, y >> 4);
        const std::uint64_t sums =
            (16 - (y & 15)) * along(above) + (y & 15) * along(above + image.width());
        const auto channel = [&](int shift) {
            return static_cast<float>(sums >> shift & 0xFFFF) / 256;
        };
        colour = {channel(0), channel(32), channel(16), 0};
        at = at + 16 * step;
    }
    return line;
}

/// The contrast at each step from the centre.
using Slopes = std::array<float, last_step>;

Slopes slopes_of(const Line& line, int direction, float gain) {
    Slopes slopes;
    for (int step = 0; step < last_step; ++step) {
        const int at = last_step + direction * step;
        slopes[step] = gain * difference(line[at - 1], line[at + 1]);
    }
    return slopes;
}

Rim first_rim(const Slopes& slopes, float texture) {
    constexpr float plain_edge = 0.2F;
    const float steepest = *std::max_element(slopes.begin() + inner_steps, slopes.end());
    const float enough = std::min(0.3F * steepest, plain_edge);
    for (int step = inner_steps; step + 1 < last_step; ++step) {
        const float before = slopes[step - 1];
        const float peak = slopes[step];
        const float after = slopes[step + 1];
        if (peak >= enough && peak > before && peak >= after) {
            const float shift = (after - before) / (2 * (2 * peak - before - after));
            return {ramp(std::log2(peak / (1.5F * texture + 0.01F)), 0.2F, 2.0F),
                    (step + shift) / steps_per_cell};
        }
    }
    return {};
}

/// Whether the outer two lines meet a rim at the same step, as they do if it is square to them.
float squareness(const Line& left, const Line& right, int direction, float reach) {
    const int middle = std::min<int>(std::lround(reach * steps_per_cell), last_step - 3);
    const auto crossing = [&](const Line& line) {
        float sum = 0;
        float moment = 0;
        for (int step = middle - 3; step < middle + 3; ++step) {
            const float slope = difference(line[last_step + direction * step],
                                           line[last_step + direction * (step + 1)]);
            sum += slope * slope;
            moment += slope * slope * step;
        }
        return std::pair{moment / (sum + 1e-3F), sum};
    };
    const auto [left_step, left_energy] = crossing(left);
    const auto [right_step, right_energy] = crossing(right);
    const auto [weak, strong] = std::minmax(left_energy, right_energy);
    return ramp(std::abs(left_step - right_step), 3, 1) *
           ramp(weak / (strong + 1e-3F), 0.01F, 0.1F);
}

/// The level to read a tile from, unless it is outside the picture, tiny, or the work of a wild
/// fit.
std::optional<int> level_for(const Pyramid& pyramid, const Tile& tile,
                             double steepest = steepest_cell) {
    const double side = tile.side() / pyramid.scale(0);
    if (is_within(pyramid.original(), tile.centre) && side > smallest_cell &&
        tile.frontality() > steepest && tile.side() < pyramid.original().width()) {
        return pyramid.level_keeping(least_side, tile.side());
    }
    return std::nullopt;
}

using Lines = std::array<std::array<Line, line_offsets.size()>, 2>;

/// Calls `add` with each colour in the cell's middle.
template <class Add> void for_middle(const Lines& lines, Add add) {
    for (const auto& direction : lines) {
        for (const Line& line : direction) {
            std::for_each(&line[last_step - inner_steps], &line[last_step + inner_steps + 1], add);
        }
    }
}

} // namespace

float Cell::likeness(float reach, float benefit_of_doubt) const {
    std::array<float, 4> fits{};
    std::transform(rims.begin(), rims.end(), fits.begin(), [&](const Rim& rim) {
        // A sticker of the body's colour shows no edge until the seam, half a cell out.
        const float miss = std::max(reach - rim.reach, rim.reach - std::max(reach, 0.48F));
        return std::max(rim.clarity * ramp(miss, 0.13F, 0.04F),
                        rim.is_excused ? benefit_of_doubt : 0);
    });
    std::sort(fits.begin(), fits.end());
    // Glare and logos spoil the colour of true stickers too.
    return (0.35F + 0.65F * purity) *
           (0.3F * fits[0] + 0.35F * fits[1] + 0.2F * fits[2] + 0.15F * fits[3]);
}

namespace {

Cell cell_at_level(const Pyramid& pyramid, const Tile& tile, int level) {
    const double shrink = 1.0 / pyramid.scale(level);
    const std::array sides{tile.across, tile.down};
    Lines lines;
    for (int axis = 0; axis < 2; ++axis) {
        for (std::size_t i = 0; i < line_offsets.size(); ++i) {
            lines[axis][i] = read_line(pyramid.level(level),
                                       shrink * (tile.centre + line_offsets[i] * sides[1 - axis]),
                                       shrink / steps_per_cell * sides[axis]);
        }
    }

    constexpr float middle_count = 2 * line_offsets.size() * (2 * inner_steps + 1);
    Colour mean{};
    for_middle(lines, [&](const Colour& colour) {
        for (int c = 0; c < 4; ++c) {
            mean[c] += colour[c] * (1 / middle_count);
        }
    });
    const float gain = 1 / (std::max({mean[0], mean[1], mean[2]}) + pyramid.shadow());
    float spread = 0;
    for_middle(lines, [&](const Colour& colour) { spread += difference(colour, mean); });
    Cell cell{true, {mean[0], mean[1], mean[2]}, ramp(gain * spread / middle_count, 0.22F, 0.05F)};

    for (int axis = 0; axis < 2; ++axis) {
        Line profile;
        for (std::size_t i = 0; i < profile.size(); ++i) {
            profile[i] =
                mix(mix(lines[axis][0][i], lines[axis][2][i], 0.5F), lines[axis][1][i], 1 / 3.0F);
        }
        const std::array slopes{slopes_of(profile, 1, gain), slopes_of(profile, -1, gain)};
        float texture = 0;
        for (int step = 0; step < inner_steps; ++step) {
            texture += (slopes[0][step] + slopes[1][step]) / (2 * inner_steps);
        }
        for (int way = 0; way < 2; ++way) {
            const Point out = (way == 0 ? 1 : -1) * sides[axis];
            Rim& rim = cell.rims[2 * axis + way] = first_rim(slopes[way], std::min(texture, 0.06F));
            rim.clarity *= 0.3F + 0.7F * squareness(lines[axis].front(), lines[axis].back(),
                                                    1 - 2 * way, rim.reach);
            rim.place = tile.centre + rim.reach * out;
            rim.is_excused = !is_within(pyramid.original(), tile.centre + 0.55 * out);
        }
    }
    return cell;
}

} // namespace

Cell examine_cell(const Pyramid& pyramid, const Tile& tile) {
    const std::optional<int> level = level_for(pyramid, tile);
    return level ? cell_at_level(pyramid, tile, *level) : Cell{};
}

Cell examine_steep_cell(const Pyramid& pyramid, const Tile& tile) {
    if (!level_for(pyramid, tile, steepest_known_cell)) {
        return {};
    }
    const double narrow_side = tile.side() * std::sqrt(tile.frontality());
    return cell_at_level(pyramid, tile, pyramid.level_keeping(least_side, narrow_side));
}

bool has_hole(const Pyramid& pyramid, const Tile& tile) {
    const std::optional<int> level = level_for(pyramid, tile);
    if (!level) {
        return false;
    }
    // The darkest place near the middle, against the darkest in a ring around that.
    constexpr int hole_steps = 2;
    constexpr int ring_steps = 5;
    const double shrink = 1.0 / pyramid.scale(*level);
    float hole = 255;
    float ring = 255;
    for (int row = -ring_steps; row <= ring_steps; ++row) {
        const Point centre = tile.centre + 1.0 * row / steps_per_cell * tile.down;
        const Line line = read_line(pyramid.level(*level), shrink * centre,
                                    shrink / steps_per_cell * tile.across);
        for (int column = -ring_steps; column <= ring_steps; ++column) {
            const float brightness = difference(line[last_step + column], {});
            const int distance = std::max(std::abs(row), std::abs(column));
            hole = distance <= hole_steps ? std::min(hole, brightness) : hole;
            ring = distance == ring_steps ? std::min(ring, brightness) : ring;
        }
    }
    return ring - hole > 0.03F * (ring + pyramid.shadow());
}

} // namespace cubist::vision::finder
