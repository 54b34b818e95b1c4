#pragma once

// What has been seen of each face, track by track.

#include "cubist/vision/corner/layout.hpp"
#include "cubist/vision/hand/tracker.hpp"

namespace cubist::vision::hand {

/// A turn of a layer changes a row of stickers, of which one may be hidden or keep its colour.
inline constexpr int conflicts_of_a_turn = 2;

class Memory {
public:
    /// Whether a face that was seen well now plainly has other colours.
    bool contradicts(const TrackedFrame& frame) const;
    /// True if it taught something that is worth another reading of the cube.
    bool add(const TrackedFrame& frame, double seconds);
    /// Whether a face that was seen since that time had a sticker of another colour than is known.
    bool is_disputed(double since) const;
    void forget_stalest_face();
    void forget_track(int track);

    /// The size that most frames showed.
    int size() const;
    /// One for each face of each track of that size, as `scan_looks` takes them.
    std::vector<corner::FaceLook> looks() const;

private:
    struct KnownFace {
        int track = 0;
        Face face = Face::U;
        int size = 3;
        /// The best look, with its poor stickers taken from others.
        FaceSamples stickers;
        float merit = 0;
        int frames = 0;
        /// How many frames in a row have had a sticker of another colour.
        int disputes = 0;
        double last_seen = 0;
    };

    std::vector<KnownFace> faces_;
};

} // namespace cubist::vision::hand
