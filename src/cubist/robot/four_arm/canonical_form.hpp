#pragma once

// Corners in fixed space that take the right and left arms equally long to solve.
//
// It makes no difference which way up the solved cube ends, so its colours can be renamed by any
// of the 24 rotations. Nor can the arms tell a cube from itself after x2, y2 or z2. That leaves
// 528 of the 40,320 orders of the corners.

#include "cubist/cube/cubies.hpp"

#include <cstdint>
#include <span>

namespace cubist::robot::four_arm {

inline constexpr int order_count = 528;
inline constexpr int twist_count = 2187;
inline constexpr int flip_count = 4;

/// No rotation, x2, y2 and z2.
std::span<const Cubies, flip_count> flips();

/// The one cube that stands for all those that take equally long: `renaming * cube *
/// flips()[flip]`, which has the least order among them.
struct CanonicalForm {
    Cubies renaming;
    int flip = 0;
    /// Three bits for the piece in each slot.
    std::uint32_t order = 0;
};

CanonicalForm canonical_form(const Cubies& cube);

/// The twists of the first seven slots, which settle the last: 0..2186.
int twist_of(const Cubies& cube);
/// The corners in their places, twisted so.
Cubies twisted(int twist);

} // namespace cubist::robot::four_arm
