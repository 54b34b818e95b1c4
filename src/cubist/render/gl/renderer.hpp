#pragma once

#include "cubist/render/camera.hpp"
#include "cubist/render/palette.hpp"

#include <memory>

namespace cubist::render {

struct Look {
    Palette palette = standard_palette();
    /// Whether each sticker shows its colour's letter.
    bool letters = false;
    /// With an alpha of 0, a page shows through. The picture's alpha is premultiplied.
    Colour background{0xF4, 0xF5, 0xF7};
};

/// Draws with OpenGL ES 3 or WebGL 2, into whatever context is current. That context must stay
/// current for as long as this lives, and have a depth buffer. It needs no multisampling.
class Renderer {
public:
    /// Throws `DeviceError` if the context cannot run the shaders.
    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Clears the bound framebuffer, and draws in the viewport at its lower left corner.
    void draw(const Scene& scene, const Camera& camera, Viewport viewport, const Look& look = {});

private:
    struct Passes;
    std::unique_ptr<Passes> passes_;
};

} // namespace cubist::render
