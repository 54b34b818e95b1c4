#pragma once

// The module's own view of scenes and cameras, in GLM's types.

#include "cubist/cube/geometry.hpp"
#include "cubist/render/camera.hpp"
#include "cubist/render/scene.hpp"

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

namespace cubist::render {

inline glm::vec3 to_glm(Vector v) { return {v.x, v.y, v.z}; }
inline glm::vec3 to_glm(Point p) { return {p.x, p.y, p.z}; }
inline glm::vec2 to_glm(ScreenPoint p) { return {p.x, p.y}; }
inline Point to_point(glm::vec3 v) { return {v.x, v.y, v.z}; }

/// Counter-clockwise, seen from the tip of `axis`.
glm::mat3 rotation_about(glm::vec3 axis, float degrees);

/// The distance from the middle of a piece to its faces.
inline float half_piece(int size) { return 1.0F / static_cast<float>(size); }
inline glm::vec3 piece_centre(int size, Vector piece) {
    const glm::vec3 layers(layer_at(size, piece.x), layer_at(size, piece.y),
                           layer_at(size, piece.z));
    return (2.0F * layers + 1.0F) * half_piece(size) - 1.0F;
}
/// What the scene's move has done to a piece so far.
glm::mat3 pose_of(const Scene& scene, Vector piece);

/// A camera for one viewport. In eye space the eye is at the origin, and looks along -z.
struct Lens {
    Lens(const Camera& camera, Viewport viewport);

    glm::vec3 to_eye(glm::vec3 point) const { return turn * point - glm::vec3(0, 0, distance); }
    /// The pixels that one unit covers, at a point in eye space.
    float scale_at(glm::vec3 seen) const { return focal_length / -seen.z; }
    glm::vec2 to_screen(glm::vec3 seen) const {
        return middle + glm::vec2(seen.x, -seen.y) * scale_at(seen);
    }

    static constexpr float distance = 8.5F;
    glm::mat3 turn;
    glm::vec2 middle;
    float focal_length; ///< In pixels.
};

} // namespace cubist::render
