#pragma once

// Sticker colours as a camera would measure them. This works in linear light, with a camera's
// colour matrix and clipping, so it does not share the decoder's simplifications.

#include "cubist/cube/random.hpp"
#include "cubist/vision/arrangement.hpp"

#include <array>
#include <string_view>

namespace cubist::testing {

using Paints = std::array<vision::Rgb, 6>;

/// WRGYOB, as on a cube that is bought today.
inline constexpr Paints usual_paints{
    {{235, 235, 230}, {190, 25, 35}, {20, 160, 70}, {235, 215, 30}, {245, 110, 20}, {15, 70, 180}}};

struct Shooting {
    Paints paints = usual_paints;
    double paint_drift = 10;  ///< How far each paint may be off, in levels.
    double exposure = 0.8;    ///< In linear light; 1 shows the paints as they are.
    double face_stops = 0.4;  ///< How much exposure changes from face to face,
    double face_tint = 0.08;  ///< and white balance.
    double shade_stops = 0.1; ///< How much the light changes from sticker to sticker.
    double reflection = 0.01; ///< The mean share of white in a sticker's light.
    double grain = 2;         ///< In levels.
    int glares = 0;           ///< Stickers that are burnt out to white.
    int strays = 0;           ///< Stickers that are measured off the cube.
};

struct Trial {
    std::string_view name;
    Shooting shooting;
};

/// From good light to hopeless.
std::vector<Trial> shooting_trials();

/// The cube, in the colours of U, R, F, D, L and B.
Facelets painted(const Facelets& faces, std::string_view scheme = "WRGYOB");
/// In the standard scheme.
Facelets scrambled_colours(Random& random, int size);
/// A random cube in the standard scheme, or every fourth time, one within three moves of solved.
Facelets random_colours(Random& random, int size);

/// `colours` are in the letters WRGYOB.
std::vector<vision::Sample> measure(const Facelets& colours, const Shooting& shooting,
                                    Random& random);

/// The six faces, in order and upright.
std::vector<vision::FaceSamples> faces_of(const std::vector<vision::Sample>& stickers);
/// By clockwise quarter turns.
vision::FaceSamples turned(vision::FaceSamples face, int turns);
/// In a random order, and each turned at random.
std::vector<vision::FaceSamples> shuffled(std::vector<vision::FaceSamples> faces, Random& random);

} // namespace cubist::testing
