#include "http_server.hpp"

#include "robot_turnstile.hpp"

#include <fmt/core.h>
#include <httplib.h>
#include <poll.h>

#include <future>
#include <utility>

namespace cubist::server {
namespace {

using Clock = std::chrono::steady_clock;
using Routing = httplib::Server::HandlerResponse;

Request request_from(const httplib::Request& given) {
    Request request{given.method == "HEAD" ? "GET" : given.method, given.path, {}, given.body};
    for (const auto& [name, value] : given.headers) {
        const auto [header, is_new] = request.headers.emplace(lower_case(name), value);
        if (!is_new) {
            header->second += ", " + value;
        }
    }
    return request;
}

void write(const Reply& reply, httplib::Response& response, const std::atomic<bool>& stop) {
    response.status = reply.status;
    response.set_header("Cache-Control", reply.cache_control);
    if (!reply.stream) {
        response.set_content(reply.body, reply.type);
        return;
    }
    response.set_chunked_content_provider(
        reply.type, [stream = reply.stream, &stop](std::size_t, httplib::DataSink& sink) {
            const Feed feed{[&](std::string_view text) { sink.write(text.data(), text.size()); },
                            [&] { return !stop && sink.is_writable(); }};
            try {
                stream(feed);
            } catch (...) {
                feed.send(current_error_reply().body);
            }
            sink.done();
            return true;
        });
}

/// The library would repeat a reply for each of any number of ranges, and hold a stream back to
/// compress it. It has no setting for either, but the request that it lends is not constant.
void ask_for_plain_reply(const httplib::Request& request) {
    auto& lent = const_cast<httplib::Request&>(request);
    lent.ranges.clear();
    lent.headers.erase("Accept-Encoding");
}

#ifdef CUBIST_HTTPLIB_0_11
/// A connection that ends once a request has taken too many bytes or seconds.
class BoundedStream : public httplib::Stream {
public:
    explicit BoundedStream(httplib::Stream& inner) : inner_(inner) {}

    ssize_t read(char* data, std::size_t size) override {
        if (left_ == 0 || Clock::now() > deadline_) {
            return -1;
        }
        const ssize_t got = inner_.read(data, std::min(size, left_));
        left_ -= std::max<ssize_t>(got, 0);
        return got;
    }
    ssize_t write(const char* data, std::size_t size) override { return inner_.write(data, size); }
    bool is_readable() const override { return inner_.is_readable(); }
    bool is_writable() const override { return inner_.is_writable(); }
    void get_remote_ip_and_port(std::string& ip, int& port) const override {
        inner_.get_remote_ip_and_port(ip, port);
    }
    void get_local_ip_and_port(std::string& ip, int& port) const override {
        inner_.get_local_ip_and_port(ip, port);
    }
    socket_t socket() const override { return inner_.socket(); }

private:
    httplib::Stream& inner_;
    std::size_t left_ = most_header_bytes + most_body_bytes;
    Clock::time_point deadline_ = Clock::now() + std::chrono::seconds(20);
};

/// Closing a socket with unread bytes resets it, and the client may then lose a refusal.
void close_gently(socket_t socket) {
    ::shutdown(socket, SHUT_WR);
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds(1);
    std::array<char, 1 << 14> unread{};
    pollfd input{socket, POLLIN, 0};
    while (Clock::now() < deadline && ::poll(&input, 1, 100) > 0 &&
           ::read(socket, unread.data(), unread.size()) > 0) {}
    ::close(socket);
}
#endif

} // namespace

class HttpServer::Library : public httplib::Server {
#ifdef CUBIST_HTTPLIB_0_11
    Turnstile turnstile_{most_connections};

    // This version reads a header line of any length into memory.
    bool process_and_close_socket(socket_t socket) override {
        const auto place = turnstile_.admit(socket);
        const bool answered = httplib::detail::process_client_socket(
            socket, read_timeout_sec_, 0, write_timeout_sec_, 0, [&](httplib::Stream& stream) {
                BoundedStream bounded(stream);
                bool closed = false;
                return process_request(bounded, true, closed, nullptr);
            });
        close_gently(socket);
        return answered;
    }
#endif
};

HttpServer::HttpServer(const std::string& host, int port)
    : library_(std::make_unique<Library>()), port_(port) {
    // The library's own choice would let two servers share a port.
    library_->set_socket_options([](socket_t socket) {
        const int yes = 1;
        ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    library_->set_tcp_nodelay(true);
    errno = 0;
    if (port == 0 ? (port_ = library_->bind_to_any_port(host)) < 0
                  : !library_->bind_to_port(host, port)) {
        throw Error(ErrorCode::DeviceError,
                    errno == EADDRINUSE
                        ? fmt::format("port {} is in use: choose another with --port", port)
                        : fmt::format("cannot listen on {}, port {}: {}", host, port,
                                      errno == 0 ? "no such host"
                                                 : std::generic_category().message(errno)));
    }
}

HttpServer::~HttpServer() = default;

void HttpServer::run(const Guards& guards, const Routes& routes, const std::atomic<bool>& stop) {
    Library& server = *library_;
    server.new_task_queue = [] { return new ThreadEach<httplib::TaskQueue>; };
    // On a connection that stayed open, the body of a refused request would be read as the next.
    server.set_keep_alive_max_count(1);
    server.set_default_headers({{"X-Content-Type-Options", "nosniff"},
                                {"Content-Security-Policy", "frame-ancestors 'none'"},
                                {"Cross-Origin-Resource-Policy", "same-origin"},
                                {"Referrer-Policy", "no-referrer"}});
    server.set_pre_routing_handler([&](const httplib::Request& given, httplib::Response& response) {
        ask_for_plain_reply(given);
        const Request request = request_from(given);
        std::optional<Reply> reply = guards.check(request);
        // Only a request that passed, and has a body to read, goes on to the library's patterns.
        if (!reply && (request.method == "GET" || !routes.has(request.path))) {
            reply = routes.answer(request);
        }
        if (reply) {
            write(*reply, response, stop);
        }
        return reply ? Routing::Handled : Routing::Unhandled;
    });
    server.Post(".*", [&](const httplib::Request& given, httplib::Response& response) {
        write(routes.answer(request_from(given)), response, stop);
    });

    bool stopping = false;
    const auto listening = std::async(std::launch::async, [&] { server.listen_after_bind(); });
    while (listening.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (stop && server.is_running() && !std::exchange(stopping, true)) {
            server.stop();
        }
    }
    if (!stop) {
        throw Error(ErrorCode::DeviceError, "the server can no longer accept connections");
    }
}

} // namespace cubist::server
