#pragma once

// Generated videos of a cube that is turned over in the hand.

#include "support/scenes.hpp"

namespace cubist::testing {

/// The cube tilts away from F, goes round its four sides, and tips over to show B. It wobbles and
/// drifts, it blurs as it moves, and the light changes.
class HandVideo {
public:
    static constexpr double frame_seconds = 1.0 / 15;

    HandVideo(const Scene& scene, Random& random);

    /// It goes on wobbling after this.
    double length() const { return side_seconds_ + 2 * tip_seconds_; }
    /// From when on every face has been turned within about 70 degrees of the camera.
    double last_face_appears() const;
    vision::Image frame(const Facelets& colours, double seconds) const;

private:
    Scene scene_at(double seconds) const;

    Scene scene_;
    double tip_seconds_;
    double side_seconds_;
    /// 1 or -1: which way it goes round.
    double way_;
    /// Of each wobble.
    std::array<double, 6> phases_{};
};

} // namespace cubist::testing
