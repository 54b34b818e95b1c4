#pragma once

// The commands that need no tables. Each throws an `Error` that says why it refuses its text.

#include "cubist/request/answer.hpp"
#include "cubist/request/request.hpp"

namespace cubist::request {

Checked check_cube(const ReadOptions& reading, std::string_view cube);
Applied apply_moves(const Request& request, std::string_view moves);
Simplified simplify_moves(const Request& request, std::string_view moves);

/// The answer of whichever of those three the request is for.
Json answer_at_once(const Request& request, std::string_view text);

} // namespace cubist::request
