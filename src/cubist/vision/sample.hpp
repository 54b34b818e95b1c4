#pragma once

#include "cubist/vision/colour.hpp"
#include "cubist/vision/shapes.hpp"

#include <vector>

namespace cubist::vision {

/// The measured colour of a sticker.
struct Sample {
    Rgb colour;
    /// 1 for an even patch, less where glare, a logo or an edge covers part of it, 0 if unseen.
    float weight = 1;

    static constexpr Sample hidden() { return {{}, 0}; }
    bool is_hidden() const { return weight <= 0; }
    bool operator==(const Sample&) const = default;
};

/// The stickers of a photo, row by row as it shows them. It is empty if no face was found.
using FaceSamples = std::vector<Sample>;

/// The colour that most of a region has, which glare, a logo or a bit of border does not shift.
/// It reads at most 144 pixels. A region that is outside the image, or transparent, is hidden.
Sample sample_colour(const Image& image, const Quad& region);
inline Sample sample_colour(const Image& image, const Rect& region) {
    return sample_colour(image, region.corners());
}

} // namespace cubist::vision
