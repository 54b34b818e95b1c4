#pragma once

#include "cubist/cube/algorithm.hpp"

namespace cubist::parts {

/// Any layers of one axis, turned together. Unlike a `Move`, it knows which way a half turn goes,
/// as an animation must.
class Turn {
public:
    /// The bits of a 3x3x3's layer mask, as seen from R, U or F. On any cube, bit 0 is the far
    /// layer and each further bit the next layer.
    static constexpr int far_layer = 1;
    static constexpr int middle_layer = 2;
    static constexpr int near_layer = 4;
    static constexpr int whole_cube = 7;

    /// `angle` is from -2 to 2 quarter turns, clockwise as seen from R, U or F whichever layers
    /// turn. Anything out of range throws `InvalidArgument`.
    Turn(Axis axis, int layer_mask, int angle, int size = 3);
    /// A half turn goes clockwise, as seen from the face that the move follows.
    explicit Turn(Move move, int size = 3);

    Axis axis() const { return axis_; }
    int layer_mask() const { return layer_mask_; }
    int angle() const { return angle_; }
    /// The layers of the cube that it is for.
    int size() const { return size_; }

    Turn inverse() const { return {axis_, layer_mask_, -angle_, size_}; }
    /// One move for each run of neighbouring layers that turn.
    Algorithm moves() const;

    bool operator==(const Turn&) const = default;

private:
    Axis axis_;
    int layer_mask_;
    int angle_;
    int size_;
};

} // namespace cubist::parts
