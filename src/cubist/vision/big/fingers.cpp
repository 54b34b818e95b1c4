#include "cubist/vision/big/fingers.hpp"

#include "cubist/vision/face/homography.hpp"
#include "cubist/vision/face/tones.hpp"

namespace cubist::vision::big {
namespace {

/// The margin, in inner cells from the cell's inner border. Any nearer may be the cube's body.
constexpr double margin_start = 0.17;
constexpr double margin_end = 0.35;
/// Along the row, the margin keeps to the middle of the cell, away from rounded corners.
constexpr double margin_length = 0.5;
/// A margin with less weight lies across an edge, so it is no better than the middle.
constexpr float even_margin = 0.9F;
/// The weight of a margin that is taken, since it may be the finger's too.
constexpr float weight_of_margin = 0.7F;
/// As a share of the brighter one's level: colours that differ by less are one, in noise or shade.
constexpr float least_change = 0.2F;

/// The start and length of the margin along one axis, as shares of the cell.
std::pair<double, double> margin_along(const FoundFace& face, int line) {
    const double length = (margin_end - margin_start) / face.outer_width;
    if (line == 0) {
        return {1 - margin_end / face.outer_width, length};
    }
    return line == face.size - 1 ? std::pair(margin_start / face.outer_width, length)
                                 : std::pair((1 - margin_length) / 2, margin_length);
}

/// Shade and the blur of a dark border change a colour's level, so only its hue counts.
bool differ_in_hue(Rgb a, Rgb b) {
    const float gain = finder::level_of(a) / (finder::level_of(b) + 1);
    return finder::level_of({std::abs(a.r - gain * b.r), std::abs(a.g - gain * b.g),
                             std::abs(a.b - gain * b.b)}) > least_change * finder::level_of(a);
}

} // namespace

void look_past_fingers(const Image& image, FoundFace& face) {
    const auto is_outer = [&](int line) { return line == 0 || line == face.size - 1; };
    for (int i = 0; i < std::ssize(face.stickers); ++i) {
        Sample& sticker = face.stickers[i];
        const int row = i / face.size;
        const int column = i % face.size;
        if ((!is_outer(row) && !is_outer(column)) || !finder::may_be_skin(sticker.colour)) {
            continue;
        }
        const auto [x, width] = margin_along(face, column);
        const auto [y, height] = margin_along(face, row);
        Quad region = Rect{x, y, width, height}.corners();
        std::transform(region.begin(), region.end(), region.begin(),
                       finder::Homography(face.cell(i)));
        const Sample margin = sample_colour(image, region);
        // Anything much darker is the cube's body, or the finger's shadow.
        const bool is_lit = 2 * finder::level_of(margin.colour) > finder::level_of(sticker.colour);
        if (margin.weight >= even_margin && is_lit &&
            differ_in_hue(sticker.colour, margin.colour)) {
            sticker = {margin.colour, weight_of_margin};
        }
    }
}

} // namespace cubist::vision::big
