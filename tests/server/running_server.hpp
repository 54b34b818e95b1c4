#pragma once

// `cubist serve` on a free loopback port, and a client that sends exactly the bytes it is given.

#include "support/program.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <unistd.h>

namespace cubist::testing {

struct HttpReply {
    /// 0 if the server hung up without one.
    int status = 0;
    std::string head;
    std::string body;

    nlohmann::json json() const { return nlohmann::json::parse(body); }
    std::string error_code() const { return json()["error"]["code"]; }
};

class Connection {
public:
    Connection(int port, std::string_view request) : socket_(::socket(AF_INET, SOCK_STREAM, 0)) {
        const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
        if (::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
            throw std::runtime_error("cannot connect");
        }
        send(request);
    }
    ~Connection() { ::close(socket_); }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    void send(std::string_view more) const {
        ::send(socket_, more.data(), more.size(), MSG_NOSIGNAL);
    }

    /// Whether the server has replied or hung up, or does so within `patience_ms`.
    bool has_news(int patience_ms = 0) const {
        pollfd input{socket_, POLLIN, 0};
        return ::poll(&input, 1, patience_ms) > 0;
    }

    /// False if the reply ended without `text`.
    bool await(std::string_view text) {
        while (received_.find(text) == std::string::npos) {
            if (!receive()) {
                return false;
            }
        }
        return true;
    }

    HttpReply finish() {
        while (receive()) {}
        const std::size_t end = received_.find("\r\n\r\n");
        if (end == std::string::npos) {
            return {};
        }
        HttpReply reply{std::stoi(received_.substr(9, 3)), received_.substr(0, end),
                        received_.substr(end + 4)};
        if (reply.head.find("chunked") != std::string::npos) {
            reply.body = unchunked(reply.body);
        }
        return reply;
    }

private:
    bool receive() {
        std::array<char, 4096> buffer{};
        const ssize_t got = ::read(socket_, buffer.data(), buffer.size());
        received_.append(buffer.data(), std::max<ssize_t>(got, 0));
        return got > 0;
    }

    static std::string unchunked(const std::string& chunks) {
        std::string body;
        for (std::size_t at = 0; at < chunks.size();) {
            const std::size_t size = std::stoul(chunks.substr(at, 16), nullptr, 16);
            at = chunks.find('\n', at) + 1;
            body += chunks.substr(at, size);
            at += size + 2;
        }
        return body;
    }

    int socket_;
    std::string received_;
};

inline constexpr std::string_view own_host = "Host: localhost\r\n";

inline std::string get_request(std::string_view path, std::string_view headers = own_host) {
    return "GET " + std::string(path) + " HTTP/1.1\r\n" + std::string(headers) + "\r\n";
}

inline std::string post_request(std::string_view path, const std::string& body,
                                std::string_view headers = own_host) {
    return "POST " + std::string(path) + " HTTP/1.1\r\n" + std::string(headers) +
           "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
}

/// Serves a small stand-in for the app, beside files that it must keep to itself.
class RunningServer {
public:
    explicit RunningServer(const Arguments& more = {})
        : process_(command(more), with_cache()),
          greeting_(nlohmann::json::parse(process_.read_line().value())) {}

    const nlohmann::json& greeting() const { return greeting_; }
    int port() const { return greeting_.at("port"); }
    std::filesystem::path app() const { return folder_ / "app"; }
    Process& process() { return process_; }

    HttpReply send(std::string_view request) const { return Connection(port(), request).finish(); }
    HttpReply get(std::string_view path, std::string_view headers = own_host) const {
        return send(get_request(path, headers));
    }
    HttpReply post(std::string_view path, const nlohmann::json& body,
                   std::string_view headers = own_host) const {
        return send(post_request(path, body.dump(), headers));
    }

private:
    Arguments command(Arguments more) const {
        std::filesystem::create_directories(app() / "assets");
        write_file(app() / "index.html", "<title>app</title>");
        write_file(app() / "assets/core.wasm", std::string_view("\0asm", 4));
        write_file(app() / ".hidden.txt", "secret");
        write_file(folder_ / "outside.txt", "secret");
        std::filesystem::create_symlink(folder_ / "outside.txt", app() / "link.txt");
        std::filesystem::create_directory_symlink(folder_.path(), app() / "up");
        more.insert(more.begin(), {"serve", "--json", "--port", "0", "--app", app()});
        return command_line(more);
    }

    ScratchDirectory folder_;
    Process process_;
    nlohmann::json greeting_;
};

} // namespace cubist::testing
