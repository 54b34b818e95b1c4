#pragma once

// Reads the colours of looks that have been sorted into faces.

#include "cubist/vision/corner/layout.hpp"
#include "cubist/vision/scan.hpp"

namespace cubist::vision::corner {

enum class Effort {
    /// For photos: a poor reading is still worked out, to say what to check.
    Thorough,
    /// For a video: looks that are unlikely to make a sure cube are given up, since more will come.
    Quick,
};

/// A legal cube that the faces of a layout make.
struct AssembledCube {
    FaceArrangement arrangement;
    Labels labels;
};

struct Assembly {
    Layout layout;
    /// It has no candidates or places. If it is sure, that is only of the colours.
    Scan scan;
    /// Where the layout's faces lie in `scan`.
    FaceArrangement arrangement;
    /// What those colours make, the usual scheme first. If they are unsure, their rivals follow.
    std::vector<AssembledCube> cubes;
    /// How much likelier the stickers' own colours are than the cube's, in nats.
    double strain = 0;
};

/// The likeliest legal cube. Nothing if the faces are far from every cube.
std::optional<Assembly> assemble(int size, std::span<const FaceLook> looks, const Layout& layout,
                                 Effort effort);

/// An incomplete scan, with the colours as they look.
Assembly read_as_seen(int size, std::span<const FaceLook> looks, const Layout& layout,
                      Effort effort);

} // namespace cubist::vision::corner
