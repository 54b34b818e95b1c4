#pragma once

// A highlight washes out a few neighbouring stickers far more than the rest of their face. On a big
// cube those are mostly centres, which no piece can correct, so their pale hue must be read.

#include "cubist/vision/colour/clustering.hpp"

namespace cubist::vision::big {

/// The same colours and lights, as they look in a highlight.
Appearance under_glare(Appearance appearance);

/// The explanation with costs that let any sticker of a photo lie in a highlight.
Explanation allowing_for_glare(const Evidence& evidence, Explanation explanation);

} // namespace cubist::vision::big
