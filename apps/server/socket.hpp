#pragma once

#include <chrono>
#include <string>
#include <utility>

namespace cubist::server {

/// Owns a socket's descriptor. No call on it blocks, and no child process inherits it.
class Socket {
public:
    /// Starts to listen, on a free port if `port` is 0. Throws `DeviceError`.
    static Socket listen(const std::string& host, int port);

    Socket(Socket&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    Socket& operator=(Socket&&) = delete;
    ~Socket();

    bool is_open() const { return descriptor_ >= 0; }
    int descriptor() const { return descriptor_; }
    int port() const;

    /// The next connection of a listening socket. If there is none, the result is not open.
    Socket accept() const;
    /// Whether any of poll's `events`, or an error, comes before `deadline`.
    bool await(short events, std::chrono::steady_clock::time_point deadline) const;

private:
    explicit Socket(int descriptor) : descriptor_(descriptor) {}
    void set_option(int level, int option, int value) const;

    int descriptor_;
};

} // namespace cubist::server
