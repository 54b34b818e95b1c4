#pragma once

// Rough measures of colour, for telling stickers from other things.

#include "cubist/vision/colour.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::vision::finder {

/// 0 at `none`, 1 at `full`, a straight line between them, and level beyond.
inline float ramp(float value, float none, float full) {
    return std::clamp((value - none) / (full - none), 0.0F, 1.0F);
}

inline float level_of(Rgb colour) { return std::max({colour.r, colour.g, colour.b}); }

/// How far a colour is from grey, 0..1.
inline float vividness(Rgb colour) {
    const float chroma = level_of(colour) - std::min({colour.r, colour.g, colour.b});
    return ramp(chroma / (level_of(colour) + 20), 0.15F, 0.45F);
}

/// Whether two colours are the same but for a little shade, 0..1.
inline float sameness(Rgb a, Rgb b) {
    const float gain = std::clamp(level_of(a) / (level_of(b) + 1), 0.8F, 1.25F);
    const float apart = level_of(
        {std::abs(a.r - gain * b.r), std::abs(a.g - gain * b.g), std::abs(a.b - gain * b.b)});
    return ramp(apart / (level_of(a) + 10), 0.15F, 0.07F);
}

inline bool may_be_skin(Rgb colour) {
    // Skin of any shade, in warm or cool light, has more colour than a white sticker and less than
    // a red or an orange one,
    constexpr float least_saturation = 0.1F;
    constexpr float most_saturation = 0.68F;
    // and its green lies in this part of the way from its blue to its red, short of yellow.
    constexpr float least_hue = -0.4F;
    constexpr float most_hue = 0.75F;
    const float chroma = colour.r - colour.b;
    const float green = colour.g - colour.b;
    return chroma > least_saturation * colour.r && chroma < most_saturation * colour.r &&
           green > least_hue * chroma && green < most_hue * chroma;
}

} // namespace cubist::vision::finder
