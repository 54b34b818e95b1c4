#pragma once

// Requests, replies and routes as plain values.

#include "console.hpp"

#include <functional>
#include <map>
#include <set>

namespace cubist::server {

using cli::Json;

struct Request {
    /// HEAD arrives as GET.
    std::string method;
    std::string path;
    /// By their names in lower case. The values of a repeated header are joined with commas.
    std::map<std::string, std::string, std::less<>> headers;
    std::string body;

    /// Empty if there is none.
    std::string_view header(std::string_view name) const;
    /// The body as an object. Throws `InvalidArgument`.
    Json json() const;
};

/// The open end of a reply that is sent as it is made. It belongs to the thread that was given it.
struct Feed {
    std::function<void(std::string_view)> send;
    /// False once the client has gone, or the server is stopping.
    std::function<bool()> is_open;
};

struct Reply {
    int status = 200;
    std::string type = "application/json";
    std::string body;
    /// Makes the body instead, after the status has gone out. What it throws becomes the last line.
    std::function<void(const Feed&)> stream;
    std::string cache_control = "no-store";
};

/// Refuses a request whose `field` is not as `wanted` says.
void expect(bool holds, std::string_view field, std::string_view wanted);

Reply json_reply(const Json& object);
/// For what HTTP refuses, as opposed to what a cube or a device does.
Reply refusal(int status, std::string_view code, std::string_view message);
/// The exception that is being handled, as the command line's JSON for an error.
Reply current_error_reply();

/// Handlers run on many threads at once, and may throw `Error`.
using Handler = std::function<Reply(const Request&)>;

/// Whole paths, never patterns, so that nothing is served that was not added by name.
class Routes {
public:
    void get(const std::string& path, Handler handler) { add("GET", path, std::move(handler)); }
    void post(const std::string& path, Handler handler) { add("POST", path, std::move(handler)); }
    /// For an order that must get through: it is answered on its headers alone, whatever they say
    /// about a body.
    void post_ignoring_body(const std::string& path, Handler handler);

    bool ignores_body(const std::string& path) const { return ignoring_body_.contains(path); }
    Reply answer(const Request& request) const;

private:
    /// Replaces an earlier handler.
    void add(const std::string& method, const std::string& path, Handler handler);

    std::map<std::string, std::map<std::string, Handler>> by_path_;
    std::set<std::string> ignoring_body_;
};

} // namespace cubist::server
