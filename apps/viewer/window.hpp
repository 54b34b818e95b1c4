#pragma once

#include "cubist/render/camera.hpp"

struct GLFWwindow;

namespace cubist::cli {

/// GLFW and its one window, whose OpenGL ES 3 context is current while this lives.
class Window {
public:
    /// Throws `DeviceError` if there is no display, or no such OpenGL on it.
    explicit Window(render::Viewport size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    GLFWwindow* handle() const { return handle_; }
    /// In the units of the pointer, which on some screens are larger than pixels.
    render::Viewport size() const;
    render::Viewport pixels() const;
    /// How much larger than usual text should be, in the units of the pointer.
    float text_scale() const;

private:
    GLFWwindow* handle_ = nullptr;
};

} // namespace cubist::cli
