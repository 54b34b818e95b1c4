#pragma once

#include <string>
#include <string_view>

namespace cubist::python {

/// The cube's net or, with moves, a net for each of them.
std::string svg_of(std::string_view stickers, std::string_view moves);

} // namespace cubist::python
