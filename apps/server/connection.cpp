#include "connection.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace cubist::server {
namespace {

/// How long a client may go on sending after its reply, and how long a pause ends that.
constexpr std::chrono::milliseconds longest_linger(1000);
constexpr std::chrono::milliseconds linger_pause(100);

} // namespace

bool Connection::receive(std::string& bytes, Clock::time_point deadline) {
    std::array<char, 1 << 14> block{};
    do {
        const ssize_t got = ::recv(socket_.descriptor(), block.data(), block.size(), 0);
        if (got > 0) {
            bytes.append(block.data(), got);
            return true;
        }
        has_ended_ = got == 0 || errno != EAGAIN;
    } while (!has_ended_ && wait_for_client(POLLIN, deadline));
    return false;
}

void Connection::send(std::string_view bytes) {
    while (!bytes.empty() && !is_broken_) {
        const ssize_t sent = ::send(socket_.descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent >= 0) {
            bytes.remove_prefix(sent);
        } else {
            is_broken_ = errno != EAGAIN || !wait_for_client(POLLOUT, Clock::time_point::max());
        }
    }
}

bool Connection::is_open() {
    std::string discarded;
    receive(discarded, Clock::time_point::min());
    return !has_ended_ && !is_broken_;
}

// Closing a socket with unread bytes resets it, and the client may then lose a refusal.
void Connection::finish() {
    ::shutdown(socket_.descriptor(), SHUT_WR);
    const Clock::time_point end = Clock::now() + longest_linger;
    std::string discarded;
    while (Clock::now() < end && receive(discarded, Clock::now() + linger_pause)) {
        discarded.clear();
    }
}

void Connection::stop_receiving() const { ::shutdown(socket_.descriptor(), SHUT_RD); }

void Connection::drop() const { ::shutdown(socket_.descriptor(), SHUT_RDWR); }

bool Connection::wait_for_client(short events, Clock::time_point deadline) {
    const Clock::time_point now = Clock::now();
    if (now >= deadline) {
        return false;
    }
    is_waiting_ = true;
    const bool is_ready = socket_.await(events, std::min(deadline, now + silence_));
    is_waiting_ = false;
    return is_ready;
}

} // namespace cubist::server
