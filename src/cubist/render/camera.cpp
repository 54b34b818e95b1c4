#include "cubist/render/camera.hpp"

#include "cubist/render/space.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::render {
namespace {

/// What the viewport's shorter side shows of the plane through the cube's middle. The cube's
/// corners sweep a ball of diameter 3.46, and the rest is for perspective and the shadow.
constexpr float field = 3.9F;
constexpr float degrees_across_viewport = 220;

float shorter_side(Viewport viewport) {
    return static_cast<float>(std::max(1, std::min(viewport.width, viewport.height)));
}

} // namespace

Lens::Lens(const Camera& camera, Viewport viewport)
    : turn(rotation_about({1, 0, 0}, camera.pitch) * rotation_about({0, 1, 0}, -camera.yaw)),
      middle(glm::vec2(viewport.width, viewport.height) / 2.0F),
      focal_length(camera.zoom * shorter_side(viewport) * distance / field) {}

void Camera::orbit(ScreenPoint by, Viewport viewport) {
    const float degrees_per_pixel = degrees_across_viewport / shorter_side(viewport);
    yaw = std::remainder(yaw - by.x * degrees_per_pixel, 360.0F);
    pitch = std::clamp(pitch + by.y * degrees_per_pixel, -90.0F, 90.0F);
}

void Camera::zoom_by(float factor) { zoom = std::clamp(zoom * factor, least_zoom, most_zoom); }

Point Camera::eye() const {
    return to_point(glm::vec3(0, 0, Lens::distance) * Lens(*this, {}).turn);
}

ScreenPoint Camera::project(Point point, Viewport viewport) const {
    const Lens lens(*this, viewport);
    const glm::vec2 pixel = lens.to_screen(lens.to_eye(to_glm(point)));
    return {pixel.x, pixel.y};
}

} // namespace cubist::render
