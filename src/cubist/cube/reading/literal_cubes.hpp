#pragma once

// Cubes in lists and objects: a list of moves, piece arrays, or a line of Cubist's own JSON.

#include "cubist/cube/reading/content.hpp"
#include "cubist/cube/reading/literal.hpp"

namespace cubist {

/// Whether each item of a list is a whole cube, and not a move, a sticker or a face.
bool is_list_of_cubes(const Literal& literal);

/// Whether it is the object that csTimer exports, with a list of solves for each session.
bool is_cstimer_export(const Literal& literal);

/// Nothing for a list of stickers, whose brackets and quotes are only separators. `kind` chooses
/// where an object has both stickers and a scramble. Throws if the value is not one cube.
std::optional<Content> read_literal(const Literal& literal, InputKind kind);

} // namespace cubist
