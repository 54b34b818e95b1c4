#pragma once

// Too much light turns yellow and orange stickers white. Their hue survives in the fringe where
// they fade into a black body. A small cube's pieces would settle them; a big one's centres cannot.

#include "cubist/vision/face.hpp"

namespace cubist::vision::big {

/// Gives each sticker that is nearly pure white the hue of its fringe, if it has a dark surround.
void restore_burnt_out(const Image& image, FoundFace& face);

} // namespace cubist::vision::big
