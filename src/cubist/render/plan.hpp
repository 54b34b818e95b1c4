#pragma once

// A case as algorithm sheets draw it: the top face from above with F below it, the top row of each
// side around it, and arrows for a permutation.

#include "cubist/render/drawing.hpp"
#include "cubist/render/look.hpp"

namespace cubist::render {

inline constexpr Viewport plan_size{400, 400};

/// Adds the plan, as large as it fits in the middle of `place`.
void draw_plan(Drawing& drawing, const Facelets& cube, const Rectangle& place,
               const Look& look = {});

} // namespace cubist::render
