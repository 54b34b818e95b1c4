#include "cubist/render/drag.hpp"

#include "cubist/cube/parts/frames.hpp"
#include "cubist/cube/parts/parts_cube.hpp"
#include "cubist/render/space.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::render {
namespace {

/// How far a pointer goes before it turns a layer, where a face is 2 wide.
constexpr float swipe_length = 0.16F;

/// The piece that a point of the surface belongs to.
Vector piece_at(int size, glm::vec3 point) {
    const auto layer = [&](float coordinate) {
        const int cell = static_cast<int>((coordinate + 1) / 2 * size);
        return coordinate_of(size, std::clamp(cell, 0, size - 1));
    };
    return {layer(point.x), layer(point.y), layer(point.z)};
}

/// The swipe whose direction on the screen is nearest to `pull`. Moves are in fixed space, so a
/// solved cube's parts stand for the locations.
Move swipe(int size, const Sticker& place, glm::vec3 point, const Lens& lens, glm::vec2 pull) {
    const parts::Part part = parts::part_at(size, place.piece);
    int sticker = 0;
    while (part.colour(sticker) != place.face) {
        ++sticker;
    }
    const auto agreement = [&](int direction) {
        const glm::vec3 step = 0.1F * to_glm(parts::swipe_direction(part, sticker, direction));
        const glm::vec2 seen =
            lens.to_screen(lens.to_eye(point + step)) - lens.to_screen(lens.to_eye(point));
        return glm::dot(glm::normalize(seen), pull);
    };
    const int direction =
        std::max({0, 1, 2, 3}, [&](int a, int b) { return agreement(a) < agreement(b); });
    return parts::PartsCube::solved(size).swipe(part, sticker, direction).moves().front();
}

} // namespace

std::optional<Hit> pick(int size, const Camera& camera, Viewport viewport, ScreenPoint at) {
    const Lens lens(camera, viewport);
    const glm::vec2 offset = to_glm(at) - lens.middle;
    const glm::vec3 ray = glm::vec3(offset.x, -offset.y, -lens.focal_length) * lens.turn;
    const glm::vec3 eye = to_glm(camera.eye());
    for (const Face face : all_faces) {
        const glm::vec3 outwards = to_glm(normal(face));
        const float height = glm::dot(eye, outwards) - 1;
        const float descent = -glm::dot(ray, outwards);
        if (height > 0 && descent > 0) {
            const glm::vec3 point = eye + height / descent * ray;
            if (std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) < 1.0001F) {
                return Hit{index_of(size, {piece_at(size, point), face}), to_point(point)};
            }
        }
    }
    return std::nullopt;
}

Drag::Drag(int size, const Camera& camera, Viewport viewport, ScreenPoint start)
    : size_(size), viewport_(viewport), last_(start), hit_(pick(size, camera, viewport, start)) {}

std::optional<Move> Drag::move_to(ScreenPoint point, Camera& camera) {
    const glm::vec2 pull = to_glm(point) - to_glm(last_);
    if (!hit_) {
        camera.orbit({pull.x, pull.y}, viewport_);
        last_ = point;
        return std::nullopt;
    }
    const Lens lens(camera, viewport_);
    if (spent_ || glm::length(pull) < swipe_length * lens.scale_at(lens.to_eye({}))) {
        return std::nullopt;
    }
    spent_ = true;
    return swipe(size_, sticker_at(size_, hit_->sticker), to_glm(hit_->point), lens, pull);
}

} // namespace cubist::render
