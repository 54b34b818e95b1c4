#include "cubist/vision/face/cell.hpp"

namespace cubist::vision {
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
    return std::max(std::max(std::abs(a[0] - b[0]), std::abs(a[1] - b[1])), std::abs(a[2] - b[2]));
}

/// Beyond the picture, its outermost pixels go on.
Line read_line(const Image& image, Point centre, Point step) {
    const auto colour_of = [](const Pixel& pixel) {
        return Colour{1.0F * pixel.r, 1.0F * pixel.g, 1.0F * pixel.b, 1.0F * pixel.a};
    };
    Line line;
    for (int i = 0; i < std::ssize(line); ++i) {
        const Point at = centre + (i - last_step) * step;
        const double x = std::clamp(at.x - 0.5, 0.0, image.width() - 1.001);
        const double y = std::clamp(at.y - 0.5, 0.0, image.height() - 1.001);
        const int column = static_cast<int>(x);
        const int row = static_cast<int>(y);
        const Pixel* above = &image(column, row);
        const Pixel* below = above + image.width();
        line[i] = mix(mix(colour_of(above[0]), colour_of(above[1]), x - column),
                      mix(colour_of(below[0]), colour_of(below[1]), x - column), y - row);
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

bool is_within(const Image& image, Point point) {
    return point.x >= 0 && point.y >= 0 && point.x < image.width() && point.y < image.height();
}

using Lines = std::array<std::array<Line, line_offsets.size()>, 2>;

/// The mean of a function of the colours in the cell's middle.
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
        return std::max(rim.clarity * ramp(miss, 0.13F, 0.04F), rim.is_cut ? benefit_of_doubt : 0);
    });
    std::sort(fits.begin(), fits.end());
    return purity * (0.3F * fits[0] + 0.35F * fits[1] + 0.2F * fits[2] + 0.15F * fits[3]);
}

Cell examine_cell(const Pyramid& pyramid, const Tile& tile) {
    const Image& picture = pyramid.original();
    const double side = tile.side() / pyramid.scale(0);
    // This also refuses the tiles beyond a wild fit's horizon.
    if (!(is_within(picture, tile.centre) && side > smallest_cell && tile.frontality() > 0.2 &&
          tile.side() < picture.width())) {
        return {};
    }
    const int level = std::clamp(std::ilogb(side / least_side), 0, pyramid.levels() - 1);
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
            rim.place = tile.centre + rim.reach * out;
            rim.is_cut = !is_within(picture, tile.centre + 0.55 * out);
        }
    }
    return cell;
}

} // namespace cubist::vision
