#include "support/hand_videos.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cubist::testing {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// From 0 to 1 as `share` goes from 0 to 1, starting and ending at rest.
double eased(double share) {
    share = std::clamp(share, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// Towards the camera, in the cube's own axes.
std::array<double, 3> line_of_sight(const Scene& scene) {
    const double tilt = radians_per_degree * scene.tilt;
    const double direction = radians_per_degree * scene.tilt_direction;
    return {std::sin(tilt) * std::sin(direction), -std::sin(tilt) * std::cos(direction),
            std::cos(tilt)};
}

} // namespace

HandVideo::HandVideo(const Scene& scene, Random& random)
    : scene_(scene), tip_seconds_(uniform(random, 0.7, 1.2)),
      side_seconds_(uniform(random, 2.5, 4.5)), way_(random() % 2 == 0 ? 1 : -1) {
    for (double& phase : phases_) {
        phase = uniform(random, 0, 2 * std::numbers::pi);
    }
    scene_.frames_cube = true;
    scene_.extent = uniform(random, 0.3, 0.48);
}

Scene HandVideo::scene_at(double seconds) const {
    const auto wobble = [&](int which, double speed) {
        return std::sin(speed * seconds + phases_[which]);
    };
    const double round =
        way_ * 320 * std::clamp((seconds - tip_seconds_) / side_seconds_, 0.0, 1.0);
    Scene scene = scene_;
    scene.tilt = 20 + 50 * eased(seconds / tip_seconds_) +
                 80 * eased((seconds - tip_seconds_ - side_seconds_) / tip_seconds_) +
                 12 * wobble(0, 2.3);
    scene.tilt_direction += round + 8 * wobble(1, 1.7);
    scene.roll += 0.7 * round + 10 * wobble(2, 1.3);
    scene.shift = {0.7 * wobble(3, 1.1), 0.7 * wobble(4, 1.5)};
    const float exposure = 0.85 + 0.15 * wobble(5, 1.2);
    const float warmth = 0.05 * wobble(0, 0.8);
    scene.gains = {scene.gains.r * exposure * (1 + warmth), scene.gains.g * exposure,
                   scene.gains.b * exposure * (1 - warmth)};
    const std::array<double, 3> sight = line_of_sight(scene);
    for (int axis = 0; axis < 3; ++axis) {
        const float light = 0.6 + 0.5 * std::abs(sight[axis]);
        scene.face_lights[axis] = {light, light, light};
    }
    return scene;
}

double HandVideo::last_face_appears() const {
    constexpr double least_cosine = 0.35;
    std::array<bool, 6> has_appeared{};
    for (int frame = 0;; ++frame) {
        const std::array<double, 3> sight = line_of_sight(scene_at(frame * frame_seconds));
        for (int face = 0; face < 6; ++face) {
            has_appeared[face] |= (face < 3 ? 1 : -1) * sight[face % 3] > least_cosine;
        }
        if (std::count(has_appeared.begin(), has_appeared.end(), false) == 0) {
            return frame * frame_seconds;
        }
    }
}

vision::Image HandVideo::frame(const Facelets& colours, double seconds) const {
    Scene scene = scene_at(seconds);
    // The shutter is open for half of each frame.
    const Scene later = scene_at(seconds + frame_seconds / 2);
    const double turn =
        radians_per_degree *
        std::hypot(later.tilt - scene.tilt, later.tilt_direction - scene.tilt_direction);
    scene.blur = 0.5 + 0.2 * turn * scene.extent * scene.height;
    return photograph(colours, Face::F, scene).image;
}

} // namespace cubist::testing
