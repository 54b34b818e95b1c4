#pragma once

#include "cubist/vision/shapes.hpp"

#include <cmath>

namespace cubist::vision::finder {

inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double norm(Point p) { return std::sqrt(p.x * p.x + p.y * p.y); }
inline double area_of(const Quad& at) { return std::abs(cross(at[2] - at[0], at[3] - at[1])) / 2; }

/// A parallelogram, by its centre and two sides.
struct Tile {
    Point centre;
    Point across;
    Point down;

    /// Of a square with the same area.
    double side() const { return std::sqrt(std::abs(cross(across, down))); }
    /// 1 for a square. For one seen from aside, the cosine of the angle.
    double frontality() const;
    /// A point in units of the sides, from the centre.
    Point locate(Point point) const {
        const Point offset = point - centre;
        return 1 / cross(across, down) * Point{cross(offset, down), cross(across, offset)};
    }
};

/// A map from one plane to another, as a camera makes.
class Homography {
public:
    /// Row by row.
    explicit Homography(const std::array<double, 9>& matrix) : m_(matrix) {}
    /// Takes the unit square around the origin to the tile.
    explicit Homography(const Tile& tile);
    /// Takes the square from (0, 0) to (1, 1) to the quadrilateral.
    explicit Homography(const Quad& quad);

    Point operator()(Point point) const;
    /// First `other`, then this.
    Homography operator*(const Homography& other) const;
    Homography inverse() const;
    /// What becomes of the unit square around a point, to first order.
    Tile tile_at(Point point) const;

private:
    std::array<double, 9> m_;
};

} // namespace cubist::vision::finder
