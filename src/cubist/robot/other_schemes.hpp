#pragma once

#include "cubist/vision/patches.hpp"

namespace cubist::robot {

/// Whether the stickers of a 2x2x2 that the patches see would make another position if its colours
/// were arranged in some other way than the rig says. `colours` is a legal reading, in WRGYOB.
bool depends_on_the_scheme(const vision::PatchLayout& layout, const Facelets& colours);
bool sees_every_colour(const vision::PatchLayout& layout, const Facelets& colours);

} // namespace cubist::robot
