// The server's limits and its HTTP, with limits that are quick to reach.

#include "http_server.hpp"
#include "server/running_server.hpp"

#include <future>
#include <list>

namespace cubist::testing {
namespace {

using std::chrono::hours;
using std::chrono::milliseconds;

/// No time limit ends a connection unless a test asks for that.
constexpr server::Limits patient{.request_time = hours(1), .silence = hours(1)};
constexpr std::string_view half_a_request = "GET /a%20b HTTP/1.1\r\n";

class SmallServer {
public:
    explicit SmallServer(const server::Limits& limits = patient, bool starts = true)
        : server_("127.0.0.1", 0, limits) {
        using server::Feed, server::Reply, server::Request;
        routes_.get("/a b", [](const Request&) { return Reply{.body = "file"}; });
        routes_.post("/echo", [](const Request& request) { return Reply{.body = request.body}; });
        add_stream("/lines", [](const Feed& feed) {
            for (const char* text : {"one\n", "", "two\n"}) {
                feed.send(text);
            }
        });
        add_stream("/search", [](const Feed& feed) {
            feed.send("begun\n");
            wait_until([&] { return !feed.is_open(); });
        });
        add_stream("/flood", [this](const Feed& feed) {
            while (feed.is_open()) {
                feed.send(std::string(1 << 16, 'x'));
            }
            has_flood_ended_ = true;
        });
        if (starts) {
            start();
        }
    }
    ~SmallServer() { stop_ = true; }
    SmallServer(const SmallServer&) = delete;
    SmallServer& operator=(const SmallServer&) = delete;

    void start() {
        running_ = std::async(std::launch::async, [this] {
            server_.run({"127.0.0.1", {}}, routes_, stop_);
        });
    }
    int port() const { return server_.port(); }
    bool has_flood_ended() const { return has_flood_ended_; }
    HttpReply send(std::string_view request) const { return Connection(port(), request).finish(); }

private:
    void add_stream(const std::string& path,
                    const std::function<void(const server::Feed&)>& stream) {
        routes_.get(path, [=](const server::Request&) { return server::Reply{.stream = stream}; });
    }

    server::HttpServer server_;
    server::Routes routes_;
    std::atomic<bool> stop_ = false;
    std::atomic<bool> has_flood_ended_ = false;
    std::future<void> running_;
};

TEST(HttpLimits, EndsARequestThatTricklesIn) {
    const SmallServer server({.request_time = milliseconds(100), .silence = hours(1)});
    for (const char* start :
         {"GET / HTTP/1.1\r\nPadding: ",
          "POST /echo HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999\r\n\r\n"}) {
        Connection slow(server.port(), start);
        while (!slow.has_news(5)) {
            slow.send("x");
        }
        EXPECT_EQ(slow.finish().error_code(), "incomplete_request") << start;
    }
}

TEST(HttpLimits, EndsAConnectionWhoseClientIsSilentOrDoesNotRead) {
    const SmallServer server({.request_time = hours(1), .silence = milliseconds(100)});
    EXPECT_EQ(server.send("").status, 0);
    EXPECT_EQ(server.send(half_a_request).status, 408);
    const Connection not_reading(server.port(), get_request("/flood"));
    wait_until([&] { return server.has_flood_ended(); });
}

TEST(HttpLimits, CountsEveryByteOfTheHead) {
    const SmallServer server;
    const auto padded = [](std::size_t bytes) {
        const std::string start = std::string(half_a_request) + std::string(own_host) + "Padding: ";
        return start + std::string(bytes - start.size() - 4, 'x') + "\r\n\r\n";
    };
    EXPECT_EQ(server.send(padded(patient.head_bytes)).body, "file");
    EXPECT_EQ(server.send(padded(patient.head_bytes + 1)).status, 400);
    EXPECT_EQ(server.send("GET /" + std::string(patient.head_bytes, 'x')).error_code(), "bad_http");
}

TEST(HttpLimits, ANewConnectionDisplacesTheOldestSlowOneButNoSearch) {
    const SmallServer server({.connections = 8, .request_time = hours(1), .silence = hours(1)});
    Connection search(server.port(), get_request("/search"));
    ASSERT_TRUE(search.await("begun\n\r\n"));
    std::list<Connection> slow;
    for (int i = 0; i < 20; ++i) {
        slow.emplace_back(server.port(), half_a_request);
    }
    EXPECT_EQ(server.send(get_request("/a%20b")).body, "file");

    const auto is_open = [](const Connection& connection) { return !connection.has_news(); };
    EXPECT_LE(std::ranges::count_if(slow, is_open), 6);
    EXPECT_TRUE(is_open(search));
    slow.back().send(std::string(own_host) + "\r\n");
    EXPECT_EQ(slow.back().finish().body, "file");
}

// With a short backlog, connecting would hang here.
TEST(HttpLimits, AnswersAllOfABurstThatExceedsTheLimit) {
    SmallServer server({.connections = 8, .request_time = hours(1), .silence = hours(1)}, false);
    std::list<Connection> burst;
    for (int i = 0; i < 100; ++i) {
        burst.emplace_back(server.port(), get_request("/a%20b"));
    }
    server.start();
    for (Connection& connection : burst) {
        EXPECT_EQ(connection.finish().body, "file");
    }
}

TEST(Http, AsksForABodyThatIsHeldBack) {
    const SmallServer server;
    const std::string start = "POST /echo HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n";
    Connection client(server.port(), start + "Content-Length: 5\r\n\r\n");
    ASSERT_TRUE(client.await("100 Continue\r\n\r\n"));
    client.send("hello, and more");
    EXPECT_THAT(client.finish().body, ::testing::EndsWith("\r\n\r\nhello"));
    EXPECT_EQ(server.send(start + "Content-Length: 999999\r\n\r\n").status, 413);
}

TEST(Http, AnswersHeadAndOldClientsInTheirOwnWay) {
    const SmallServer server;
    const HttpReply head = server.send("HEAD /a%20b HTTP/1.1\r\nHost: localhost\r\n\r\n");
    EXPECT_THAT(head.head, HasSubstr("Content-Length: 4"));
    EXPECT_EQ(head.body, "");

    EXPECT_EQ(server.send(get_request("/lines")).body, "one\ntwo\n");
    const HttpReply old = server.send("GET /lines HTTP/1.0\r\nHost: localhost\r\n\r\n");
    EXPECT_THAT(old.head, Not(HasSubstr("chunked")));
    EXPECT_EQ(old.body, "one\ntwo\n");
}

TEST(Http, SaysWhatIsWrongWithARequest) {
    const SmallServer server;
    for (const char* request : {"\r\n\r\n", "hello\r\n\r\n", "GET / HTTP/9.9\r\n\r\n",
                                "GET / HTTP/1.1\r\nno colon\r\n\r\n"}) {
        EXPECT_EQ(server.send(request).error_code(), "bad_http") << request;
    }
    for (const char* path : {"/%", "/%2", "/%zz", "/%-1", "/a%20b%00"}) {
        EXPECT_EQ(server.send(get_request(path)).status, 404) << path;
    }
    EXPECT_EQ(server.send("BREW / HTTP/1.1\r\nHost: localhost\r\n\r\n").status, 405);
    EXPECT_EQ(
        server.send("POST /echo HTTP/1.1\r\nContent-Length: 18446744073709551616\r\n\r\n").status,
        413);
}

} // namespace
} // namespace cubist::testing
