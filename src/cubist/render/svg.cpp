#include "cubist/render/svg.hpp"

#include "cubist/render/net.hpp"

namespace cubist::render {

std::string net_svg(const Facelets& cube, const Look& look, NetShape shape) {
    const Viewport size = natural_size(shape);
    Drawing drawing;
    draw_net(drawing, {.cube = cube, .shape = shape},
             {0, 0, static_cast<float>(size.width), static_cast<float>(size.height)}, look);
    return to_svg(drawing, size, look.background);
}

} // namespace cubist::render
