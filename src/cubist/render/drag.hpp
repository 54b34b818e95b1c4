#pragma once

// From a mouse or a finger to a move of the cube or of the camera.

#include "cubist/render/camera.hpp"

namespace cubist::render {

struct Hit {
    int sticker = 0; ///< The index of its facelet. The seam around a sticker counts as part of it.
    Point point;
};

/// What is under a pixel, on a cube at rest.
std::optional<Hit> pick(int size, const Camera& camera, Viewport viewport, ScreenPoint at);

/// One press of a pointer. On the background it orbits; on a sticker it makes one move.
class Drag {
public:
    Drag(int size, const Camera& camera, Viewport viewport, ScreenPoint start);

    bool orbits() const { return !hit_; }
    /// Moves the camera, or gives the move once the pointer has gone far enough to show it.
    std::optional<Move> move_to(ScreenPoint point, Camera& camera);

private:
    int size_;
    Viewport viewport_;
    ScreenPoint last_;
    std::optional<Hit> hit_;
    bool spent_ = false;
};

} // namespace cubist::render
