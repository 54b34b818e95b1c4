#pragma once

// Follows a cube's pose from frame to frame, so that each face keeps its name.

#include "cubist/vision/corner/locator.hpp"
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
    /// Whether the cube could not simply be followed, which makes a frame ten times slower.
    bool was_searched = false;
};

class Tracker {
public:
    explicit Tracker(std::optional<int> size) : size_(size) {}

    TrackedFrame follow(const Image& frame, double seconds);
    /// From then on it follows nothing: parts of a big cube could pass for a small one, and of a
    /// solved one for a legal one.
    bool has_met_a_big_cube() const;

private:
    bool is_followed(const std::optional<corner::Sighting>& sighting) const;
    /// False if the frame shows a big cube.
    bool search(const finder::Pyramid& pyramid, corner::Locator& locator);
    /// Gives the faces the names that they have on this track, or starts another.
    TrackedFrame name_and_read(const finder::Pyramid& pyramid, const corner::Sighting& sighting);

    std::optional<int> size_;
    std::optional<corner::Pose> last_;
    double last_seconds_ = 0;
    int track_ = 0;
    int convincing_3x3s_ = 0;
    int big_faces_ = 0;
};

} // namespace cubist::vision::hand
