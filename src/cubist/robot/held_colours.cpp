#include "cubist/robot/held_colours.hpp"

#include "cubist/cube/scheme.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cubist::robot {
namespace {

/// Roughly how W, R, G, Y, O and B look. Two grips differ on at least four faces, so this is
/// enough.
constexpr std::array<vision::Lab, 6> typical_colours{
    {{90, 0, 0}, {45, 60, 40}, {55, -50, 35}, {85, -10, 75}, {62, 45, 60}, {35, 15, -55}}};

/// By how much another arrangement must fit better than the rig's to be believed. Exchanging red
/// and orange gains less, so a camera that confuses those two never causes a refusal.
constexpr double clearly_better_fit = 0.1;

/// The mean colour of the stickers of each face, for the faces that any patch saw.
using FaceColours = std::map<int, vision::Lab>;

FaceColours mean_face_colours(const Optics& optics,
                              const std::vector<std::vector<vision::FrameSamples>>& rounds) {
    const std::vector<vision::Patch> patches = optics.layout().patches;
    FaceColours means;
    std::array<float, 6> counts{};
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        const Facelets cube = Facelets(optics.size).after(optics.rounds.at(round));
        for (std::size_t frame = 0; frame < rounds[round].size(); ++frame) {
            for (std::size_t i = 0; i < patches.size(); ++i) {
                const char sticker = cube[patches[i].facelets[frame].value_or(0)];
                const int face = index(face_from_letter(sticker).value_or(Face::U));
                const vision::Lab seen = vision::to_lab(rounds[round][frame][i].colour);
                const float share = 1 / ++counts[face];
                vision::Lab& mean = means[face];
                mean = {std::lerp(mean.l, seen.l, share), std::lerp(mean.a, seen.a, share),
                        std::lerp(mean.b, seen.b, share)};
            }
        }
    }
    return means;
}

/// L, a and b of all the colours in a row, each less its mean, and scaled to a length of 1. That
/// takes out the light's tint and strength.
std::vector<double> colour_pattern(const FaceColours& colours) {
    std::vector<double> pattern;
    for (const auto channel : {&vision::Lab::l, &vision::Lab::a, &vision::Lab::b}) {
        double mean = 0;
        for (const auto& [face, colour] : colours) {
            mean += colour.*channel / static_cast<double>(colours.size());
        }
        for (const auto& [face, colour] : colours) {
            pattern.push_back(colour.*channel - mean);
        }
    }
    const double length =
        std::sqrt(std::inner_product(pattern.begin(), pattern.end(), pattern.begin(), 0.0));
    for (double& value : pattern) {
        value /= std::max(length, 1.0);
    }
    return pattern;
}

/// The correlation, from -1 to 1, between what was seen and what `scheme` would show.
double fit_of(const Scheme& scheme, const FaceColours& seen) {
    FaceColours expected = seen;
    for (auto& [face, colour] : expected) {
        colour = typical_colours.at(std::ranges::find(colour_letters, scheme[face]) -
                                    colour_letters.begin());
    }
    const std::vector<double> pattern = colour_pattern(seen);
    return std::inner_product(pattern.begin(), pattern.end(), colour_pattern(expected).begin(),
                              0.0);
}

} // namespace

HeldColours find_held_colours(const Optics& optics,
                              const std::vector<std::vector<vision::FrameSamples>>& rounds) {
    const FaceColours seen = mean_face_colours(optics, rounds);
    const auto fit = [&](const Scheme& scheme) { return fit_of(scheme, seen); };
    // Of equal fits, the first is kept.
    const auto best_grip = [&](const Scheme& first, const Scheme& scheme) {
        return std::ranges::max({first, std::ranges::max(grips_of(scheme), {}, fit)}, {}, fit);
    };

    Scheme own{};
    optics.colours.copy(own.data(), own.size());
    const Scheme grip = best_grip(own, own);
    Scheme best = grip;
    for (const Scheme& scheme : distinct_schemes(optics.colours)) {
        best = best_grip(best, scheme);
    }
    if (fit(best) < fit(grip) + clearly_better_fit) {
        best = grip;
    }
    return {{grip.begin(), grip.end()}, {best.begin(), best.end()}};
}

} // namespace cubist::robot
