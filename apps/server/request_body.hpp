#pragma once

#include "cubist/request/request.hpp"
#include "http.hpp"

namespace cubist::server {

/// What a client asks of a command's route.
struct RequestBody {
    request::Request request;
    /// The one cube or sequence of moves, or the cubes of a batch. A scramble has none.
    std::vector<std::string> texts;
    bool is_batch = false;
    bool wants_progress = false;

    /// Whether the reply may have several lines.
    bool is_stream() const { return is_batch || wants_progress || request.count != 1; }
};

/// Throws `InvalidArgument`, naming the field that is wrong.
RequestBody read_body(request::Command command, const Json& fields);

} // namespace cubist::server
