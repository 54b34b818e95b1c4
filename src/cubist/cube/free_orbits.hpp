#pragma once

// Unknown stickers on a big cube's wings and loose centres.

#include "cubist/cube/orbits.hpp"
#include "cubist/cube/scheme.hpp"

namespace cubist {

/// Colours each unknown sticker of a free orbit that the known ones settle. It gives false if the
/// orbit's pieces cannot all be placed as the known stickers demand.
bool settle_free_orbit(const Orbit& orbit, const Scheme& scheme, Facelets& facelets);

} // namespace cubist
