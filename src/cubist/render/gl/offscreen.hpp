#pragma once

#include "cubist/render/camera.hpp"
#include "cubist/render/picture.hpp"

#include <memory>

namespace cubist::render {

/// An OpenGL ES 3 context that needs no display, and is current on this thread while it lives.
class Offscreen {
public:
    /// Throws `DeviceError` if the machine has no such OpenGL, or none for this size.
    explicit Offscreen(Viewport size);
    ~Offscreen();
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;

    /// What has been drawn.
    Picture read() const;

private:
    struct Context;
    std::unique_ptr<Context> context_;
    Viewport size_;
};

} // namespace cubist::render
