#pragma once

#include "cubist/render/camera.hpp"
#include "cubist/render/palette.hpp"
#include "support/checks.hpp"

#include <cmath>

namespace cubist::render {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest finds it by name.
inline void PrintTo(Colour colour, std::ostream* out) { *out << to_string(colour) << +colour.a; }

} // namespace cubist::render

namespace cubist::testing {

/// Each of the 54 different moves.
inline Algorithm every_move() {
    Algorithm moves;
    for (int i = 0; i < Move::count; ++i) {
        const Move move(all_faces[i / 3 % 6], i % 3 + 1, static_cast<Layers>(i / 18));
        if (move.index() == i) {
            moves.push_back(move);
        }
    }
    return moves;
}

inline Move move_named(std::string_view name) { return parse_algorithm(name).front(); }

inline Facelets mixed_cube(int size = 3) {
    Random random(6);
    return render::with_colour_letters(random_cube(random, size).facelets());
}

inline float distance(render::Point a, render::Point b) {
    return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/// The cosine of the angle between a sticker's normal and its line to the eye.
inline float facing(const render::PlacedSticker& sticker, const render::Camera& camera) {
    const render::Point eye = camera.eye();
    const auto [x, y, z] = sticker.position;
    return ((eye.x - x) * sticker.normal.x + (eye.y - y) * sticker.normal.y +
            (eye.z - z) * sticker.normal.z) /
           distance(eye, sticker.position);
}

/// The letter of the standard colour that a pixel shows, in any light; '?' for anything else.
inline char colour_seen(render::Colour pixel) {
    char best = '?';
    double nearest = 30;
    for (const char letter : std::string_view("WRGYOB")) {
        const render::Colour paint = render::standard_palette().colour_of(letter);
        for (const double light : {0.7, 0.8, 0.9, 1.0}) {
            for (const double gloss : {0.0, 0.1, 0.2}) {
                const auto error = [&](int seen, int painted) {
                    return seen - std::lerp(light * painted, 255, gloss);
                };
                const double gap = std::hypot(error(pixel.r, paint.r), error(pixel.g, paint.g),
                                              error(pixel.b, paint.b));
                best = gap < nearest ? letter : best;
                nearest = std::min(gap, nearest);
            }
        }
    }
    return best;
}

} // namespace cubist::testing
