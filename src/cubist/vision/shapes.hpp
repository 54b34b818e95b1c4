#pragma once

#include <array>

namespace cubist::vision {

/// A place in an image. The pixel (x, y) covers the square from (x, y) to (x + 1, y + 1).
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(double k, Point p) { return {k * p.x, k * p.y}; }

/// Four corners, clockwise from the top left.
using Quad = std::array<Point, 4>;

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Quad corners() const {
        return {{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}};
    }
    bool operator==(const Rect&) const = default;
};

} // namespace cubist::vision
