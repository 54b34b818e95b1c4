#pragma once

// The ways to unfold a cube that have four faces in a line and one on either side of it.

#include "cubist/cube/geometry.hpp"

namespace cubist::vision {

/// A face as it lies on the page.
struct Panel {
    int column = 0;
    int row = 0;
    /// Takes the page's right, up and front to those directions on the cube.
    Matrix to_cube;

    int facelet(int size, int row_within, int column_within) const;
};

using NetPlan = std::array<Panel, 6>;

/// The horizontal cross, the vertical cross, and then the 30 others. F is the face of the line
/// that is below the upper flap, or beside the left one, and it is upright.
const std::vector<NetPlan>& net_plans();

} // namespace cubist::vision
