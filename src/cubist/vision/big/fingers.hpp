#pragma once

// A big cube's stickers are so small that the thumb which holds it can hide the middle of a few.

#include "cubist/vision/face.hpp"

namespace cubist::vision::big {

/// Fingers reach in from outside. So an outer sticker whose inner margin has a colour of its own is
/// given that one.
void look_past_fingers(const Image& image, FoundFace& face);

} // namespace cubist::vision::big
