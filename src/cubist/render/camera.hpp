#pragma once

#include "cubist/render/scene.hpp"

namespace cubist::render {

/// The size of a picture, in pixels.
struct Viewport {
    int width = 0;
    int height = 0;

    bool operator==(const Viewport&) const = default;
};

/// In pixels from the top left corner.
struct ScreenPoint {
    float x = 0;
    float y = 0;
};

/// It looks at the middle of the cube, with U upwards. The default one sees U, F and R.
struct Camera {
    static constexpr float least_zoom = 0.4F;
    static constexpr float most_zoom = 2.5F;

    float yaw = 35;   ///< Degrees from F towards R.
    float pitch = 28; ///< Degrees towards U, from -90 to 90.
    float zoom = 1;   ///< At 1, the cube fits the viewport however it turns.

    /// Follows a pointer that has moved so far.
    void orbit(ScreenPoint by, Viewport viewport);
    void zoom_by(float factor);

    Point eye() const;
    ScreenPoint project(Point point, Viewport viewport) const;

    bool operator==(const Camera&) const = default;
};

} // namespace cubist::render
