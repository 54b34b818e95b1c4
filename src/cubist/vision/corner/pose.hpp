#pragma once

// Where a cube lies in a picture, and how that is fitted to the edges of its stickers.

#include "cubist/cube/geometry.hpp"
#include "cubist/vision/face/homography.hpp"

#include <span>

namespace cubist::vision::corner {

struct Space {
    double x = 0;
    double y = 0;
    double z = 0;
};

constexpr Space operator+(Space a, Space b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Space operator*(double k, Space v) { return {k * v.x, k * v.y, k * v.z}; }
constexpr double inner(Space a, Space b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Space space_of(Vector v) { return {1.0 * v.x, 1.0 * v.y, 1.0 * v.z}; }

/// A cube before a camera. Lengths on the cube are in cells, and a cell is one sticker's share of
/// a face. The camera's x points right, y up, and z from the cube to the camera.
struct Pose {
    int size = 3;
    /// Where the cube's R, U and F sides point.
    std::array<Space, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    /// Of the cube, in the picture.
    Point centre;
    /// Pixels to a cell.
    double scale = 1;
    /// The cube's side over its distance.
    double nearness = 0.22;
    /// A cube away from the middle of a picture is stretched, and tapers. Both are fitted rather
    /// than derived, since the picture may be cropped.
    Point stretch;
    Point taper;
    /// How far the stickers lie outside a cube of whole cells, as they do if its edges are rounded.
    double bulge = 0.02;
    /// Half a sticker's side.
    double reach = 0.43;

    /// The picture's point for one in the cube's own axes.
    Point project(Space point) const;
    /// The same for a point of a face as it lies in the net, from its top left corner.
    Point project(Face face, Point on_face) const;
    Quad corners(Face face) const;
    /// The cell around a point of a face.
    finder::Tile tile(Face face, Point on_face) const;
    /// 1 for a face that looks at the camera, and 0 for one that is edge on or behind.
    double frontality(Face face) const;
    /// Turned about the cube's own axes, by a vector whose length is the angle.
    Pose turned(Space angles) const;
    /// The same cube in the same place, with its face `f` renamed `rotation * f`.
    Pose renamed(const Matrix& rotation) const;
};

/// A line in the picture on which a point of the cube should lie.
struct Mark {
    Face face = Face::F;
    /// The point is this one of the face, moved by a sticker's reach times `out`.
    Point on_face;
    Point out;
    /// A point of the line, and the unit vector across it.
    Point place;
    Point across;
    double weight = 1;
};

enum class Tilt { Free, Held };

/// One step of robust least squares. A mark that is missed by `tolerance` cells counts half. With
/// `Tilt::Held`, F keeps its direction.
Pose fitted(const Pose& pose, std::span<const Mark> marks, double tolerance,
            Tilt tilt = Tilt::Free);

/// The two poses that put F on these corners. A small square looks the same when it leans towards
/// the camera and away from it, and only the faces beside it can tell which is true.
std::array<Pose, 2> poses_on(int size, const Quad& corners);

/// The pose with F tilted by these angles about its own axes, but still on its corners.
Pose tilted_on(const Pose& pose, const Quad& corners, Point angles);

} // namespace cubist::vision::corner
