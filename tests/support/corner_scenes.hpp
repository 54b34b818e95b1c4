#pragma once

// Generated photos that show three faces of a cube.

#include "cubist/vision/other_faces.hpp"
#include "support/scenes.hpp"

#include <span>

namespace cubist::testing {

/// Shows U, F and R about equally, if F is photographed.
inline constexpr Scene corner_scene{
    .extent = 0.5, .tilt = 55, .tilt_direction = 135, .distance = 5, .frames_cube = true};

/// The rotations that bring D, L and B into view, and that pass the three faces in view round.
inline constexpr std::string_view to_opposite_corner = "x2 y'";
inline constexpr std::string_view about_corner = "x y";

/// The same cube and room, seen from near that corner at any roll, with each face in its own light.
Scene another_corner_shot(Scene scene, Random& random);

/// U, F and R of the cube after these rotations.
Shot photograph_corner(const Facelets& colours, std::string_view rotations = "",
                       const Scene& scene = corner_scene);

/// Two opposite corners, each held in any of its three ways.
std::array<Shot, 2> photograph_corners(const Facelets& colours, const Scene& scene, Random& random);

inline std::vector<vision::FoundFace> corner_of(const vision::Photo& photo) {
    return vision::other_faces_of(photo).corner;
}

/// How far the worst of the seven corners of three faces is from a true one, in stickers. The
/// faces are U, F and R as in the net. A corner that several of them share is at their mean.
double corner_error(std::span<const vision::FoundFace> faces, std::span<const vision::Point> truth);

} // namespace cubist::testing
