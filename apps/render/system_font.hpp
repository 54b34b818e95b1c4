#pragma once

#include "console.hpp"

namespace cubist::cli {

/// The TrueType file that $CUBIST_FONT names, or else one of the system's. Without any, it warns
/// that a built-in font takes its place.
std::optional<std::string> read_system_font(const Console& console);

} // namespace cubist::cli
