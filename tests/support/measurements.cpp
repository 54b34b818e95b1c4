#include "support/measurements.hpp"

#include "support/distortions.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::testing {
namespace {

using vision::FaceSamples;
using vision::Rgb;
using vision::Sample;

constexpr double gamma = 2.2;
constexpr std::array rgb_channels{&Rgb::r, &Rgb::g, &Rgb::b};

/// Close enough to a Gaussian of deviation 1.
double bell(Random& random) {
    double sum = 0;
    for (int i = 0; i < 3; ++i) {
        sum += uniform(random, -1, 1);
    }
    return sum;
}

std::array<double, 3> random_light(Random& random, double stops, double tint) {
    const double level = std::exp2(stops * bell(random));
    const double warmth = tint * bell(random);
    return {level * std::exp(warmth), level * std::exp(tint * bell(random) / 3),
            level * std::exp(-warmth)};
}

/// A sensor's channels overlap, and the camera takes that out again after the light has acted.
Rgb photograph(Rgb paint, const std::array<double, 3>& light, const Shooting& shooting,
               Random& random) {
    constexpr double overlap = 0.25;
    std::array<double, 3> linear{};
    for (int i = 0; i < 3; ++i) {
        linear[i] = std::pow(paint.*rgb_channels[i] / 255.0, gamma);
    }
    const double paint_mean = (linear[0] + linear[1] + linear[2]) / 3;
    const double shade = std::exp2(shooting.shade_stops * bell(random));
    const double reflection = -shooting.reflection * std::log(uniform(random, 1e-3, 1));
    for (int i = 0; i < 3; ++i) {
        linear[i] = light[i] * shade * (std::lerp(linear[i], paint_mean, overlap) + reflection);
    }
    const double sensor_mean = (linear[0] + linear[1] + linear[2]) / 3;
    Rgb colour;
    for (int i = 0; i < 3; ++i) {
        const double unmixed = std::max(0.0, (linear[i] - overlap * sensor_mean) / (1 - overlap));
        const double level = 255 * std::pow(unmixed, 1 / gamma) + shooting.grain * bell(random);
        colour.*rgb_channels[i] = static_cast<float>(std::clamp(level, 0.0, 255.0));
    }
    return colour;
}

Paints with_paint(int colour, Rgb paint) {
    Paints paints = usual_paints;
    paints[colour] = paint;
    return paints;
}

} // namespace

std::vector<Trial> shooting_trials() {
    return {{"good light", {}},
            {"changing light", {.face_stops = 0.9, .face_tint = 0.22, .shade_stops = 0.3}},
            {"pink for red", {.paints = with_paint(1, {245, 110, 170})}},
            {"black for white", {.paints = with_paint(0, {28, 28, 30})}},
            {"reflections and glare", {.reflection = 0.1, .glares = 2}},
            {"a sticker off the cube", {.strays = 1}},
            {"overexposed", {.exposure = 3.5, .reflection = 0.03}},
            {"very dark", {.exposure = 0.008, .grain = 3}},
            {"red nearly orange", {.paints = with_paint(1, {235, 95, 25}), .paint_drift = 4}}};
}

Facelets painted(const Facelets& faces, std::string_view scheme) {
    Facelets colours = faces;
    for (int i = 0; i < colours.count(); ++i) {
        colours[i] = scheme[index(face_from_letter(faces[i]).value())];
    }
    return colours;
}

Facelets random_colours(Random& random, int size) {
    if (random() % 4 == 0) {
        const int moves = static_cast<int>(random() % 4);
        return painted(Facelets(size).after(random_moves(random, moves, size)));
    }
    return scrambled_colours(random, size);
}

Facelets scrambled_colours(Random& random, int size) {
    return painted(size > 3 ? Facelets(size).after(random_moves(random, 30 * size, size))
                            : random_cube(random, size).facelets());
}

std::vector<Sample> measure(const Facelets& colours, const Shooting& shooting, Random& random) {
    Paints paints = shooting.paints;
    for (Rgb& paint : paints) {
        for (const auto channel : rgb_channels) {
            const double drifted = paint.*channel + shooting.paint_drift * bell(random);
            paint.*channel = static_cast<float>(std::clamp(drifted, 0.0, 255.0));
        }
    }
    const std::array<double, 3> room = random_light(random, 0.3, 0.15);
    std::array<double, 3> light{};
    std::vector<Sample> stickers;
    for (int i = 0; i < colours.count(); ++i) {
        if (i % (colours.count() / 6) == 0) {
            light = random_light(random, shooting.face_stops, shooting.face_tint);
            for (int channel = 0; channel < 3; ++channel) {
                light[channel] *= room[channel] * shooting.exposure;
            }
        }
        const Rgb paint = paints[std::string_view("WRGYOB").find(colours[i])];
        stickers.push_back({photograph(paint, light, shooting, random)});
    }
    for (int i = 0; i < shooting.glares + shooting.strays; ++i) {
        Rgb& colour = stickers[random() % stickers.size()].colour;
        for (const auto channel : rgb_channels) {
            colour.*channel =
                static_cast<float>(uniform(random, i < shooting.glares ? 240 : 0, 255));
        }
    }
    return stickers;
}

std::vector<FaceSamples> faces_of(const std::vector<Sample>& stickers) {
    std::vector<FaceSamples> faces(6);
    for (std::size_t i = 0; i < stickers.size(); ++i) {
        faces[6 * i / stickers.size()].push_back(stickers[i]);
    }
    return faces;
}

FaceSamples turned(FaceSamples face, int turns) {
    const int size = static_cast<int>(std::lround(std::sqrt(face.size())));
    for (int turn = 0; turn < turns; ++turn) {
        const FaceSamples before = face;
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column) {
                face[column * size + size - 1 - row] = before[row * size + column];
            }
        }
    }
    return face;
}

std::vector<FaceSamples> shuffled(std::vector<FaceSamples> faces, Random& random) {
    for (std::size_t i = 0; i < faces.size(); ++i) {
        std::swap(faces[i], faces[i + random() % (faces.size() - i)]);
        faces[i] = turned(faces[i], static_cast<int>(random() % 4));
    }
    return faces;
}

} // namespace cubist::testing
