#pragma once

#include "cubist/cube/facelets.hpp"

namespace cubist::reduction {

inline constexpr int shortcut_reach = 4;

/// A shortest way from `cube` to `target` in any grip, if there is one within the reach. Both are
/// legal, and in the letters URFDLB.
std::optional<Algorithm> shortcut(const Facelets& cube, const Facelets& target);

} // namespace cubist::reduction
