#pragma once

// From the grids that the face finder offers to the pose of the whole cube.

#include "cubist/vision/corner/sighting.hpp"
#include "cubist/vision/face/grid.hpp"

namespace cubist::vision::corner {

class Locator {
public:
    /// The pyramid must outlive it. Without a size, both are tried.
    explicit Locator(const finder::Pyramid& pyramid, std::optional<int> size = {})
        : pyramid_(pyramid), size_(size) {}

    /// Takes the most promising of these grids for one face each, and looks for the faces beside.
    /// It tries up to `most` of each size, which bounds the time that a cluttered picture takes.
    void try_grids(std::span<const finder::Grid> grids, int most = 3);
    /// Starts from a pose that is nearly right, such as that in the last frame of a video.
    void try_pose(const Pose& pose);
    /// Tries what lies near the best pose so far: it may be a row off, or lean the wrong way.
    void try_neighbours();

    bool is_convinced() const { return best_ && best_->is_convincing(); }
    /// It has at least one face.
    const std::optional<Sighting>& best() const { return best_; }

private:
    void try_face(int size, const Quad& corners);
    bool was_tried(const finder::Grid& grid) const;
    void keep(Sighting sighting);

    const finder::Pyramid& pyramid_;
    std::optional<int> size_;
    std::vector<finder::Grid> tried_;
    std::optional<Sighting> best_;
};

} // namespace cubist::vision::corner
