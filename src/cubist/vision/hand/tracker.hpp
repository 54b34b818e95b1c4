#pragma once

// Follows a cube's pose from frame to frame, so that each face keeps its name.

#include "cubist/vision/corner/sighting.hpp"
#include "cubist/vision/face.hpp"

namespace cubist::vision::hand {

struct TrackedFace {
    Face face = Face::U;
    FoundFace found;
    /// How well its colours can be read, 0..1.
    float merit = 0;
};

struct TrackedFrame {
    /// A track is a run of frames through which the cube was never lost. Faces have names only
    /// within it.
    int track = 0;
    std::vector<TrackedFace> faces;
};

class Tracker {
public:
    explicit Tracker(std::optional<int> size) : size_(size) {}

    TrackedFrame follow(const Image& frame, double seconds);

private:
    std::optional<corner::Sighting> locate(const finder::Pyramid& pyramid);

    std::optional<int> size_;
    std::optional<corner::Pose> last_;
    double last_seconds_ = 0;
    int track_ = 0;
    int convincing_3x3s_ = 0;
    int big_faces_ = 0;
};

} // namespace cubist::vision::hand
