#include "cubist/vision/big/glare.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::vision::big {
namespace {

/// The chance that a sticker is in a highlight. More would let white pass for any colour.
constexpr double glare_chance = 0.05;
/// The share of white that a highlight usually adds, and its standard deviation.
constexpr double usual_glare = 0.25;
constexpr double glare_deviation = 0.15;
/// Of `Noise`.
constexpr int reflection_noise = 2;

} // namespace

Appearance under_glare(Appearance appearance) {
    for (Light& light : appearance.lights) {
        light[haze] += usual_glare * (1 - light[haze]);
    }
    appearance.noise[reflection_noise] += glare_deviation * glare_deviation;
    return appearance;
}

Explanation allowing_for_glare(const Evidence& evidence, Explanation explanation) {
    if (evidence.drawn) {
        return explanation;
    }
    const Appearance& clear = explanation.calibration.appearance;
    const Appearance glaring = under_glare(clear);
    Costs& costs = explanation.costs = Costs(evidence.stickers());
    for (const Look& look : evidence.looks) {
        for (int colour = 0; colour < colour_count; ++colour) {
            const auto density = [&](const Appearance& appearance) {
                return std::exp(-compare(evidence, appearance, look, colour).cost / look.say);
            };
            costs[look.sticker][colour] -= static_cast<float>(
                look.say * std::log(std::lerp(density(clear), density(glaring), glare_chance)));
        }
    }
    for (ColourCosts& sticker : costs) {
        const float least = *std::min_element(sticker.begin(), sticker.end());
        std::for_each(sticker.begin(), sticker.end(), [&](float& cost) { cost -= least; });
    }
    return explanation;
}

} // namespace cubist::vision::big
