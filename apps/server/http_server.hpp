#pragma once

#include "guards.hpp"

#include <atomic>
#include <memory>

namespace cubist::server {

/// The connections that are served at once. Long replies must be limited to well under this.
inline constexpr int most_connections = 48;

class HttpServer {
public:
    /// Starts to listen, on a free port if `port` is 0. Throws `DeviceError`.
    HttpServer(const std::string& host, int port);
    ~HttpServer();
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;

    int port() const { return port_; }
    /// Answers requests until `stop` is true.
    void run(const Guards& guards, const Routes& routes, const std::atomic<bool>& stop);

private:
    class Library;

    std::unique_ptr<Library> library_;
    int port_;
};

} // namespace cubist::server
