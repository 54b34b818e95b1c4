#pragma once

// Pictures in, and pictures out.

#include "cubist/vision/scan.hpp"

#include <pybind11/pybind11.h>

namespace cubist::python {

/// Of one net or several photos: buffers of bytes, of any strides, with 3 or 4 channels.
vision::Scan scan_buffers(const std::vector<pybind11::buffer>& pictures, std::optional<int> size,
                          vision::PhotoOrder order);

/// The cube's net or, with moves, a net for each of them.
std::string svg_of(std::string_view stickers, std::string_view moves);

} // namespace cubist::python
