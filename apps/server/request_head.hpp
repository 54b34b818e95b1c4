#pragma once

// HTTP's syntax. Only request_head.cpp knows the library that parses it.

#include "http.hpp"

#include <variant>

namespace cubist::server {

/// What a request says before its body.
struct RequestHead {
    Request request;
    /// False for the method HEAD.
    bool wants_body = true;
    /// False for HTTP/1.0, which has neither chunks nor "100 Continue".
    bool is_http_1_1 = true;
};

/// Reads a request up to its empty line, or gives the refusal.
std::variant<RequestHead, Reply> parse_head(std::string_view text);

/// Such as "Not Found" for 404.
std::string reason_phrase(int status);

} // namespace cubist::server
