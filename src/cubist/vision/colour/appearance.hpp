#pragma once

// How a cube's colours come out in pictures: the model that gives every cost.
//
// Colours are gamma-encoded, so that steps look about equal. There, light multiplies each channel,
// shade moves a colour towards black, and a reflection moves it towards white.

#include "cubist/vision/colour/labels.hpp"
#include "cubist/vision/colour/linear.hpp"
#include "cubist/vision/decoder.hpp"

namespace cubist::vision {

using Palette = std::array<Triple, colour_count>;

/// WRGYOB, as cameras tend to see them in good light.
inline constexpr Palette usual_palette{
    {{225, 225, 225}, {175, 25, 30}, {30, 150, 80}, {210, 200, 55}, {230, 100, 35}, {20, 65, 170}}};

constexpr Triple triple(Rgb colour) { return {colour.r, colour.g, colour.b}; }

/// Clipped to what a picture can hold.
Rgb rgb_of(Triple colour);

/// An observation that is not hidden.
struct Look {
    int observation = 0; ///< Its place among them.
    int sticker = 0;
    int light = 0; ///< From 0, with none left out.
    Triple colour;
    double weight = 1;
    double stray_chance = 0; ///< That it shows something else, such as a finger or a logo.
    double say = 1;          ///< Looks at one sticker err together, so each counts for less.
    Palette expected = usual_palette;
    std::array<bool, colour_count>
        guessed{}; ///< Where other looks have references and it has none.
};

struct Evidence {
    Evidence(int cube_size, std::span<const Observation> observations, bool is_drawn);

    int stickers() const { return 6 * size * size; }

    int size;
    bool drawn;
    bool has_references = false;
    int lights = 0;
    double brightest = 0; ///< Of any channel of any look.
    std::vector<Look> looks;
    std::vector<bool> seen;  ///< By sticker.
    std::vector<double> say; ///< By sticker: that of all its looks.
};

/// The logarithms of its exposure and of two tints, and the haze of reflections, 0..1.
using Light = std::array<double, 4>;
inline constexpr std::array<Triple, 3> gain_axes{{{1, 1, 1}, {1, 0, -1}, {-0.5, 1, -0.5}}};
inline constexpr int haze = 3;

/// The variances of what differs between stickers of one colour in one light: grain, shade,
/// reflection and tint.
using Noise = std::array<double, 4>;

struct Appearance {
    Palette drift{}; ///< From what each look expects.
    std::vector<Light> lights;
    Noise noise{};
};

Triple gain_of(const Light& light);
/// The colour with the light's gain undone.
Triple without_light(Triple colour, const Light& light);

/// What a look should show if its sticker has some colour, and how far off it is.
struct Comparison {
    Triple error;
    Triple by_drift;                 ///< How the prediction follows each channel of the palette,
    std::array<Triple, 4> by_light;  ///< and each part of the light.
    std::array<Symmetric, 4> spread; ///< What each kind of noise adds to the covariance.
    Symmetric precision;
    double cost = 0;
    double belief = 0; ///< The chance that it is no stray.
    double pull = 0;   ///< Its weight in a fit, which falls as its error grows.
};

Comparison compare(const Evidence& evidence, const Appearance& appearance, const Look& look,
                   int colour);

Costs colour_costs(const Evidence& evidence, const Appearance& appearance);

} // namespace cubist::vision
