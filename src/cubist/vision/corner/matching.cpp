#include "cubist/vision/corner/matching.hpp"

#include "cubist/vision/colour/appearance.hpp"
#include "cubist/vision/colour/face_arrangement.hpp"
#include "cubist/vision/face/homography.hpp"

#include <algorithm>
#include <numbers>

namespace cubist::vision::corner {
namespace {

/// The largest change of white balance between two looks. More would turn red into orange.
constexpr double most_tint = 1.15;
/// Added to levels before they divide, so that the noise of a dark sticker is not a hue.
constexpr double noise_floor = 10;
/// How far a sticker moves on the colour wheel between looks. Reflections wash a colour out, but
/// hardly change its hue.
constexpr double hue_spread = 0.07;
constexpr double saturation_spread = 0.18;
/// The odds that two equal colours give: about one over the chance that any two stickers agree.
constexpr double odds_of_equals = 5;
/// That a clean look shows a finger or glare after all, so that no one sticker parts two faces.
constexpr double spoilt_chance = 0.05;
/// In spreads, squared. Yellow is farther from white, and noise seldom takes a sticker this far.
constexpr double conflict_distance = 13;
/// A sticker with less weight may be partly covered, and is in conflict with nothing.
constexpr float plain_weight = 0.8F;

/// Grey is in the middle, and pure colours are about 1 from it.
Point on_colour_wheel(Triple colour) {
    return 1 / (std::max({colour.r, colour.g, colour.b}) + noise_floor) *
           Point{colour.r - (colour.g + colour.b) / 2,
                 std::numbers::sqrt3 / 2 * (colour.g - colour.b)};
}

double squared_spreads_between(Point a, Point b) {
    const double outwards = finder::norm(a) - finder::norm(b);
    const double around = finder::norm(a - b) * finder::norm(a - b) - outwards * outwards;
    return around / (hue_spread * hue_spread) +
           outwards * outwards / (saturation_spread * saturation_spread);
}

} // namespace

Match match_faces(int size, const FaceSamples& a, const FaceSamples& b, int turns) {
    const auto partner = [&](int cell) { return b[cell_before_turns(size, cell, turns)]; };
    Triple sum_a = grey(noise_floor);
    Triple sum_b = grey(noise_floor);
    for (int cell = 0; cell < size * size; ++cell) {
        const double weight = std::min(a[cell].weight, partner(cell).weight);
        sum_a = sum_a + weight * triple(a[cell].colour);
        sum_b = sum_b + weight * triple(partner(cell).colour);
    }
    const double exposure = mean(sum_a) / mean(sum_b);
    const auto gain = [&](double to, double from) {
        return std::clamp(to / from, exposure / most_tint, exposure * most_tint);
    };
    const Triple gains{gain(sum_a.r, sum_b.r), gain(sum_a.g, sum_b.g), gain(sum_a.b, sum_b.b)};

    Match match;
    for (int cell = 0; cell < size * size; ++cell) {
        const float weight = std::min(a[cell].weight, partner(cell).weight);
        const double distance =
            squared_spreads_between(on_colour_wheel(triple(a[cell].colour)),
                                    on_colour_wheel(gains * triple(partner(cell).colour)));
        // Student's distribution in two dimensions, with eight degrees of freedom.
        const double if_clean = odds_of_equals / std::pow(1 + distance / 8, 5);
        const double clean = (1 - spoilt_chance) * weight;
        match.odds += static_cast<float>(std::log(1 - clean + clean * if_clean));
        match.conflicts += weight > plain_weight && distance > conflict_distance ? 1 : 0;
    }
    return match;
}

} // namespace cubist::vision::corner
