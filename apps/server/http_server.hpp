#pragma once

#include "guards.hpp"
#include "limits.hpp"
#include "socket.hpp"

#include <atomic>

namespace cubist::server {

/// Gives each connection a thread, so that no request waits for another. At the limit, a new
/// connection takes the place of an old one that is keeping the server waiting. Slow clients
/// therefore cannot keep out a robot's stop.
class HttpServer {
public:
    /// Starts to listen, on a free port if `port` is 0. Throws `DeviceError`.
    HttpServer(const std::string& host, int port, const Limits& limits = {})
        : listener_(Socket::listen(host, port)), limits_(limits) {}

    int port() const { return listener_.port(); }
    /// Answers requests until `stop` is true, and then lets the replies that have begun end.
    void run(const Guards& guards, const Routes& routes, const std::atomic<bool>& stop) const;

private:
    Socket listener_;
    Limits limits_;
};

} // namespace cubist::server
