#include "server/running_server.hpp"

namespace cubist::testing {
namespace {

TEST(ServerFiles, ServesTheAppWithItsTypes) {
    const RunningServer server;
    EXPECT_EQ(server.get("/").body, "<title>app</title>");
    EXPECT_THAT(server.get("/?from=a-link").head, HasSubstr("text/html"));
    const HttpReply module = server.get("/assets/core.wasm");
    EXPECT_EQ(module.body, std::string("\0asm", 4));
    EXPECT_THAT(module.head, HasSubstr("Content-Type: application/wasm"));
    EXPECT_THAT(module.head, HasSubstr("nosniff"));
    EXPECT_EQ(server.get("/", "Host: localhost\r\nRange: bytes=0-,0-,0-\r\n").body,
              "<title>app</title>");
}

TEST(ServerFiles, ServesNothingOutsideTheApp) {
    const RunningServer server;
    for (const std::string& path :
         Arguments{"/../outside.txt", "/assets/../../outside.txt", "/%2e%2e/outside.txt",
                   "/..%2foutside.txt", "/link.txt", "/up/outside.txt", "/.hidden.txt", "/assets/",
                   server.app().parent_path() / "outside.txt", "/" + std::string(8000, 'a')}) {
        EXPECT_EQ(server.get(path).status, 404) << path;
        EXPECT_EQ(server.post(path, {}).status, 404) << path;
    }
}

TEST(ServerStart, ListensOnLoopbackOnly) {
    const RunningServer server;
    EXPECT_EQ(server.greeting()["url"], "http://127.0.0.1:" + std::to_string(server.port()) + "/");
    std::array<char, 32> listener{};
    std::snprintf(listener.data(), listener.size(), "0100007F:%04X 00000000:0000", server.port());
    EXPECT_THAT(read_file("/proc/net/tcp"), HasSubstr(listener.data()));
}

TEST(ServerStart, SaysWhyItCannot) {
    const RunningServer first;
    const Process::Result second =
        run_cubist({"serve", "--app", first.app(), "--port", std::to_string(first.port())});
    EXPECT_EQ(second.status, 3);
    EXPECT_THAT(second.err, HasSubstr("is in use"));
    EXPECT_THAT(run_cubist({"serve", "--app", first.app() / "assets"}).err,
                HasSubstr("scripts/run serve"));
    EXPECT_EQ(run_cubist({"serve", "--port", "70000"}).status, 2);
}

TEST(ServerGuards, ChecksTheHost) {
    const RunningServer server({"--allow-host", "Cube.Test"});
    const auto status = [&](const std::string& host) {
        return server.get("/", "Host: " + host + "\r\n").status;
    };
    for (const char* host : {"localhost:80", "LOCALHOST", "127.0.0.1:1", "[::1]:9", "cube.test"}) {
        EXPECT_EQ(status(host), 200) << host;
    }
    for (const char* host : {"other.test", "localhost.other.test", "127.0.0.1.other.test",
                             "localhost:80@other.test", "192.0.2.1", "localhost\r\nHost: a.test"}) {
        EXPECT_EQ(status(host), 403) << host;
    }
    EXPECT_EQ(server.get("/", "").error_code(), "wrong_host");
}

TEST(ServerGuards, ChecksTheOrigin) {
    const RunningServer server;
    const auto status = [&](const std::string& header) {
        return server
            .post("/api/v1/solve", {{"cube", "R"}}, "Host: localhost:81\r\n" + header + "\r\n")
            .status;
    };
    EXPECT_EQ(status("Origin: http://localhost:81"), 200);
    for (const char* header : {"Origin: http://other.test", "Origin: null",
                               "Origin: http://localhost:82", "Sec-Fetch-Site: cross-site"}) {
        EXPECT_EQ(status(header), 403) << header;
    }
    EXPECT_EQ(server.get("/", "Host: localhost\r\nSec-Fetch-Site: cross-site\r\n").status, 200);
}

TEST(ServerGuards, TheBodyOfARefusedRequestIsNotARequest) {
    const RunningServer server;
    const HttpReply reply = server.send(post_request(
        "/api/v1/solve", get_request("/"), "Host: localhost\r\nOrigin: http://other.test\r\n"));
    EXPECT_EQ(reply.status, 403);
    EXPECT_THAT(reply.body, Not(HasSubstr("<title>")));
}

TEST(ServerGuards, TakesAFormFromCurlUpToTheStatedLimit) {
    const RunningServer server;
    const std::string headers =
        std::string(own_host) + "Content-Type: application/x-www-form-urlencoded\r\n";
    std::string body = R"({"cube": "R"})";
    body.resize(128 << 10, ' ');
    EXPECT_EQ(server.send(post_request("/api/v1/solve", body, headers)).json()["solution"], "R'");
    const HttpReply refused = server.send(post_request("/api/v1/solve", body + " ", headers));
    EXPECT_EQ(refused.status, 413);
    EXPECT_EQ(refused.error_code(), "too_large");
}

TEST(ServerGuards, LimitsTheSizeOfRequests) {
    const RunningServer server;
    const std::string large(300'000, 'R');
    EXPECT_EQ(server.post("/api/v1/solve", {{"cube", large}}).status, 413);
    const std::string start = "POST /api/v1/solve HTTP/1.1\r\nHost: localhost\r\n";
    EXPECT_EQ(server.send(start + "Transfer-Encoding: chunked\r\n\r\n0\r\n\r\n").status, 411);
    EXPECT_EQ(server.send(start + "\r\n").status, 411);
    EXPECT_EQ(server.send(start + "Content-Length: -1\r\n\r\n").status, 413);
    EXPECT_EQ(server.send(start + "Content-Encoding: gzip\r\nContent-Length: 0\r\n\r\n").status,
              415);
    std::string headers(own_host);
    while (headers.size() < large.size()) {
        headers += "Padding: " + large.substr(0, 1000) + "\r\n";
    }
    EXPECT_EQ(server.get("/", headers).status, 400);
    EXPECT_EQ(server.get("/").status, 200);
}

} // namespace
} // namespace cubist::testing
