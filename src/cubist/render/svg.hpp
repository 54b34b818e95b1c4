#pragma once

#include "cubist/cube/net.hpp"
#include "cubist/render/look.hpp"

#include <string>

namespace cubist::render {

/// An SVG document of the unfolded cube. It need not be legal, and unknown stickers are grey.
std::string net_svg(const Facelets& cube, const Look& look = {},
                    NetShape shape = NetShape::Horizontal);

} // namespace cubist::render
