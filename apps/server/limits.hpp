#pragma once

#include <chrono>
#include <cstddef>

namespace cubist::server {

/// What clients can take of the server's threads, memory and time.
struct Limits {
    /// Open at once. Replies that last long, such as searches, must be limited to under half this.
    std::size_t connections = 128;
    /// For a request's first line and its headers.
    std::size_t head_bytes = 64 << 10;
    std::size_t body_bytes = 128 << 10;
    /// For a whole request to arrive, however steadily it trickles in.
    std::chrono::milliseconds request_time = std::chrono::seconds(20);
    /// For a client that has stopped sending its request, or reading its reply.
    std::chrono::milliseconds silence = std::chrono::seconds(5);
};

} // namespace cubist::server
