#pragma once

// Where each part lies in a solved cube, and what becomes of it when it is rotated.

#include "cubist/cube/parts/part.hpp"
#include "cubist/cube/parts/poses.hpp"

namespace cubist::parts {

/// In the coordinates of geometry.hpp.
Vector home_of(Part part);
/// The part whose home is `position`.
Part part_at(int size, Vector position);

/// The bit of a layer mask that turns whatever is at `position`.
int layer_bit(int size, Axis axis, Vector position);

/// One of a sticker's four swipe directions, while the part is at home.
Vector swipe_direction(Part part, int sticker, int direction);

/// Where a pose takes a part, and its orientation there.
Part location_after(Part part, Pose pose);
int orientation_after(Part part, Pose pose);

/// The only pose that has these effects, if there is one.
std::optional<Pose> pose_that_puts(Part part, Part location, int orientation);

} // namespace cubist::parts
