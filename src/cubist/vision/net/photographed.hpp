#pragma once

#include "cubist/vision/net/reading.hpp"

namespace cubist::vision {

/// Reads a net at any tilt, under perspective and in uneven light, by straightening its page.
NetReading read_photographed_net(const Image& image);

} // namespace cubist::vision
