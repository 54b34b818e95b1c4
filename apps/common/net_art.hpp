#pragma once

#include "cubist/cube/facelets.hpp"

namespace cubist::cli {

/// A legal cube as a cross net for a terminal. It can be pasted back as a cube.
std::string draw_net(const Facelets& facelets, bool colour);

} // namespace cubist::cli
