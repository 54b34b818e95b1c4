#include "cubist/vision/face/homography.hpp"

#include <algorithm>

namespace cubist::vision::finder {

double Tile::frontality() const {
    // The ratio of the singular values.
    const double turning = norm({across.x + down.y, across.y - down.x});
    const double mirroring = norm({across.x - down.y, across.y + down.x});
    return std::max(0.0, (turning - mirroring) / (turning + mirroring));
}

Homography::Homography(const Tile& tile)
    : m_{tile.across.x,
         tile.down.x,
         tile.centre.x,
         tile.across.y,
         tile.down.y,
         tile.centre.y,
         0,
         0,
         1} {}

Homography::Homography(const Quad& quad) : m_{} {
    const auto [a, b, c, d] = quad;
    const Point bend = Tile{{}, b - c, d - c}.locate(a - b + c - d);
    const Point across = (1 + bend.x) * b - a;
    const Point down = (1 + bend.y) * d - a;
    m_ = {across.x, down.x, a.x, across.y, down.y, a.y, bend.x, bend.y, 1};
}

Point Homography::operator()(Point point) const {
    const auto row = [&](int r) {
        return m_[3 * r] * point.x + m_[3 * r + 1] * point.y + m_[3 * r + 2];
    };
    return 1 / row(2) * Point{row(0), row(1)};
}

Homography Homography::operator*(const Homography& other) const {
    std::array<double, 9> product{};
    for (int i = 0; i < 9; ++i) {
        for (int k = 0; k < 3; ++k) {
            product[i] += m_[i / 3 * 3 + k] * other.m_[3 * k + i % 3];
        }
    }
    return Homography(product);
}

Homography Homography::inverse() const {
    // Scale does not matter, so the adjugate will do.
    const auto at = [&](int row, int column) { return m_[row % 3 * 3 + column % 3]; };
    std::array<double, 9> adjugate{};
    for (int r = 0; r < 3; ++r) {
        for (int c = 0; c < 3; ++c) {
            adjugate[3 * c + r] =
                at(r + 1, c + 1) * at(r + 2, c + 2) - at(r + 1, c + 2) * at(r + 2, c + 1);
        }
    }
    return Homography(adjugate);
}

Tile Homography::tile_at(Point point) const {
    const auto span = [&](Point half) { return (*this)(point + half) - (*this)(point - half); };
    return {(*this)(point), span({0.5, 0}), span({0, 0.5})};
}

} // namespace cubist::vision::finder
