#pragma once

// Which colour belongs on which face.

#include "cubist/cube/facelets.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace cubist {

/// The colour of each face.
using Scheme = std::array<char, 6>;

inline constexpr Scheme face_letters{'U', 'R', 'F', 'D', 'L', 'B'};
/// The standard colours, with white on top and green in front.
inline constexpr Scheme colour_letters{'W', 'R', 'G', 'Y', 'O', 'B'};

/// Only an odd cube has a sticker in the middle of a face.
constexpr bool has_fixed_centres(int size) { return size % 2 == 1; }
constexpr int centre_sticker(Face face, int size = 3) {
    return size * size * index(face) + size * size / 2;
}

/// The centres' colours. For an even cube, the colours that its faces have once it is solved around
/// the corner at DBL; they mean nothing unless it has every piece.
Scheme scheme_of(const Facelets& facelets);

/// A legal cube with each colour replaced by the letter of its face in `scheme_of`.
Facelets in_face_letters(Facelets facelets);

/// Unknown colours do not count.
bool repeats_a_colour(const Scheme& scheme);

/// The 30 ways to put six colours on a cube that no rotation turns into one another.
std::vector<Scheme> distinct_schemes(std::string_view colours);

/// The scheme, held in each of the 24 ways.
std::vector<Scheme> grips_of(const Scheme& scheme);

} // namespace cubist
