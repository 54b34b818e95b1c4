#pragma once

// Finding the stickers or moves in whatever they were pasted with.

#include "cubist/cube/reading/content.hpp"

namespace cubist {

/// Nothing for a text that is just stickers or moves, or in no known form.
std::optional<Content> unwrap(std::string_view text, InputKind kind);

/// Whether a text starts as a link to a cube, a list or an object does.
bool is_wrapped_cube(std::string_view text);

} // namespace cubist
