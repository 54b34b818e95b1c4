#include "cubist/vision/big/burnt_out.hpp"

#include "cubist/vision/bounds.hpp"
#include "cubist/vision/face/homography.hpp"
#include "cubist/vision/face/tones.hpp"

#include <algorithm>

namespace cubist::vision::big {
namespace {

// In levels.
/// A sticker has lost its hue if one channel is full and none is much lower.
constexpr float full_level = 240;
constexpr float pale_level = 190;
/// The body is this dark. A brighter surround would lend the fringe a hue of its own.
constexpr float body_level = 70;
/// The fringe's brightest channel lies between these: no longer full, and not yet mostly noise.
constexpr float fringe_top = 235;
constexpr float fringe_bottom = 110;

constexpr int rays_per_side = 6;

/// The sum of the fringe's pixels on the way from a sticker's middle to the dark around it.
std::optional<Rgb> fringe_towards(const Image& image, Point middle, Point border) {
    // The cell's border may be a little short of the body.
    constexpr double overshoot = 1.15;
    const double length = finder::norm(border - middle);
    Rgb sum;
    for (int step = static_cast<int>(length / 2); step < overshoot * length; ++step) {
        const Point at = middle + step / length * (border - middle);
        if (!is_within(image, at)) {
            break;
        }
        const Rgb colour = to_rgb(image(static_cast<int>(at.x), static_cast<int>(at.y)));
        const float level = finder::level_of(colour);
        if (level < body_level) {
            return sum.g > 0 ? std::optional(sum) : std::nullopt;
        }
        if (level > fringe_bottom && level < fringe_top) {
            sum = {sum.r + colour.r, sum.g + colour.g, sum.b + colour.b};
        }
    }
    return std::nullopt;
}

/// With 1 for its brightest channel. The median of many rays ignores what bleeds from a neighbour.
std::optional<Rgb> fringe_hue(const Image& image, const Quad& cell, Point middle) {
    std::vector<Rgb> hues;
    for (int ray = 0; ray < 4 * rays_per_side; ++ray) {
        const Point from = cell[ray % 4];
        const int place = ray / 4 + 1;
        const Point border = from + place / (rays_per_side + 1.0) * (cell[(ray + 1) % 4] - from);
        if (const std::optional<Rgb> sum = fringe_towards(image, middle, border)) {
            const float level = finder::level_of(*sum);
            hues.push_back({sum->r / level, sum->g / level, sum->b / level});
        }
    }
    if (std::ssize(hues) < 2 * rays_per_side) {
        return std::nullopt;
    }
    Rgb hue;
    for (const auto channel : {&Rgb::r, &Rgb::g, &Rgb::b}) {
        std::sort(hues.begin(), hues.end(), [&](Rgb a, Rgb b) { return a.*channel < b.*channel; });
        hue.*channel = hues[hues.size() / 2].*channel;
    }
    return hue;
}

} // namespace

void restore_burnt_out(const Image& image, FoundFace& face) {
    for (int i = 0; i < std::ssize(face.stickers); ++i) {
        Rgb& colour = face.stickers[i].colour;
        const float level = finder::level_of(colour);
        if (level < full_level || std::min({colour.r, colour.g, colour.b}) < pale_level) {
            continue;
        }
        if (const std::optional<Rgb> hue = fringe_hue(image, face.cell(i), face.centres[i])) {
            colour = {level * hue->r, level * hue->g, level * hue->b};
        }
    }
}

} // namespace cubist::vision::big
