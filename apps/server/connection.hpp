#pragma once

#include "socket.hpp"

#include <atomic>
#include <string_view>

namespace cubist::server {

/// The bytes to and from one client. It never waits for the client longer than `silence`.
class Connection {
public:
    using Clock = std::chrono::steady_clock;

    Connection(Socket socket, std::chrono::milliseconds silence)
        : socket_(std::move(socket)), silence_(silence) {}

    /// Appends the next bytes. False if the client has no more, or none before `deadline`.
    bool receive(std::string& bytes, Clock::time_point deadline);
    /// Does nothing once the client has gone, or has stopped reading.
    void send(std::string_view bytes);
    /// Whether the client still wants its reply. Anything more that it has sent is discarded.
    bool is_open();
    /// Ends the reply.
    void finish();

    // Another thread may call the following.

    /// Whether the next step is the client's.
    bool is_waiting_for_client() const { return is_waiting_; }
    /// Acts as if the client had closed its sending half. The reply still goes out.
    void stop_receiving() const;
    /// Acts as if the client had gone.
    void drop() const;

private:
    bool wait_for_client(short events, Clock::time_point deadline);

    Socket socket_;
    std::chrono::milliseconds silence_;
    bool has_ended_ = false;
    bool is_broken_ = false;
    std::atomic<bool> is_waiting_ = false;
};

} // namespace cubist::server
