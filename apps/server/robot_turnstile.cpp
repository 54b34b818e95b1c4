#include "robot_turnstile.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <string>

namespace cubist::server {
namespace {

/// Looks at the first bytes of a request, and leaves them unread. One that sends none is ended.
bool is_stop(int socket) {
    constexpr int patience_ms = 5000;
    if (pollfd input{socket, POLLIN, 0}; ::poll(&input, 1, patience_ms) == 0) {
        ::shutdown(socket, SHUT_RD);
    }
    const std::string stop = "POST " + std::string(stop_path) + " ";
    std::string start(stop.size(), 0);
    // The HTTP library has given the socket a time limit, which ends this wait too.
    ::recv(socket, start.data(), start.size(), MSG_PEEK | MSG_WAITALL);
    return start == stop;
}

} // namespace

std::shared_ptr<void> Turnstile::admit(int socket) {
    std::unique_lock lock(mutex_);
    if (free_ == 0) {
        lock.unlock();
        if (is_stop(socket)) {
            return nullptr;
        }
        lock.lock();
    }
    freed_.wait(lock, [&] { return free_ > 0; });
    --free_;
    lock.unlock();
    return {this, [](Turnstile* turnstile) {
                const std::scoped_lock relock(turnstile->mutex_);
                ++turnstile->free_;
                turnstile->freed_.notify_one();
            }};
}

} // namespace cubist::server
