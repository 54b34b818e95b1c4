#pragma once

// Which of the faces in several photos are the same face, and where they may then lie on the cube.

#include "cubist/vision/colour/face_arrangement.hpp"
#include "cubist/vision/sample.hpp"

#include <optional>
#include <span>

namespace cubist::vision::corner {

/// One face in one photo. Those of a photo follow one another.
struct FaceLook {
    int photo = 0;
    /// Where it lies, upright as in the net, for some grip that is the same throughout its photo.
    Face face = Face::U;
    FaceSamples stickers;
    /// How much it looks like a face, 0..1.
    float quality = 0;
};

/// The different faces are numbered as they first come up.
struct FaceIdentity {
    int face = 0;
    /// The clockwise quarter turns that make a look lie as the first one at that face does.
    int turns = 0;
};

struct Layout {
    /// For each look.
    std::vector<FaceIdentity> identities;
    int faces = 0;
    /// The natural logarithm of its odds against looks that have nothing to do with one another.
    float odds = 0;
};

/// The likeliest layouts that a cube's shape allows, the best first. There is at least one. Photos
/// with several faces must come before those with one.
std::vector<Layout> likely_layouts(int size, std::span<const FaceLook> looks);

/// Two photos, the earlier first, that show at least `least` stickers in plainly different colours.
std::optional<std::pair<int, int>> photos_in_conflict(int size, std::span<const FaceLook> looks,
                                                      const Layout& layout, int least);

/// The ways to put a layout's faces on the cube so that those of each photo meet as they do there,
/// up to `most` of them. The first photo is held as it is. Numbers that the layout lacks fill the
/// faces that are left.
std::vector<FaceArrangement> placements(std::span<const FaceLook> looks, const Layout& layout,
                                        std::size_t most = SIZE_MAX);

} // namespace cubist::vision::corner
