#pragma once

// Whether the stickers are drawn where an outline has them. Colours that were sampled elsewhere can
// make an illegal cube, or even a legal one: the corners of a 3x3x3 are a 2x2x2.

#include "cubist/vision/net/sketch.hpp"

namespace cubist::vision {

struct Alignment {
    /// The share of the vivid stickers whose blob ends just where they do.
    double exact = 0;
    /// The share of them whose blob ends somewhere else altogether.
    double astray = 0;
    /// How far their blobs' edges are off, in pixels, at the mean. It compares nets of two sizes.
    double miss = 0;

    bool is_exact() const { return exact > 0.85; }
    /// As it is if the net is tilted, has slanted faces, or is of another size.
    bool is_astray() const { return astray > 0.15; }
};

Alignment alignment_of(const Sketch& sketch, const BlobMap& map);

} // namespace cubist::vision
