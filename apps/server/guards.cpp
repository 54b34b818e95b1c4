#include "guards.hpp"

#include "cubist/cube/text.hpp"

#include <arpa/inet.h>

#include <algorithm>

namespace cubist::server {
namespace {

bool is_address(const std::string& host) {
    in6_addr address{};
    return inet_pton(AF_INET, host.c_str(), &address) == 1 ||
           inet_pton(AF_INET6, host.c_str(), &address) == 1;
}

/// A Host header without its port and brackets. A tunnel may change the port, so any will do.
std::string host_of(std::string_view authority) {
    const std::size_t colon = authority.find_last_not_of("0123456789");
    if (colon != std::string_view::npos && authority[colon] == ':') {
        authority = authority.substr(0, colon);
    }
    if (authority.starts_with('[') && authority.ends_with(']')) {
        authority = authority.substr(1, authority.size() - 2);
    }
    return std::string(authority);
}

bool is_from_another_site(const Request& request, const std::string& authority) {
    if (request.headers.contains("origin")) {
        const std::string origin = lowered(request.header("origin"));
        return origin != "http://" + authority && origin != "https://" + authority;
    }
    // Pictures and scripts are fetched without an origin. A link to the app is welcome.
    const std::string_view site = request.header("sec-fetch-site");
    return request.path.starts_with("/api/") && (site == "cross-site" || site == "same-site");
}

} // namespace

bool is_loopback(const std::string& host) {
    return host == "localhost" || host == "::1" || (host.starts_with("127.") && is_address(host));
}

Guards::Guards(const std::string& host, std::vector<std::string> names)
    : is_public_(!is_loopback(host)), names_(std::move(names)) {
    names_.push_back(host);
    std::transform(names_.begin(), names_.end(), names_.begin(), lowered);
}

// Another site can point a name of its own at this machine, but it cannot be an address.
bool Guards::is_own(const std::string& host) const {
    return is_loopback(host) || (is_public_ && is_address(host)) ||
           std::find(names_.begin(), names_.end(), host) != names_.end();
}

std::optional<Reply> Guards::check(const Request& request) const {
    const std::string authority = lowered(request.header("host"));
    if (!is_own(host_of(authority))) {
        return refusal(403, "wrong_host",
                       "the server does not go by this name: start it with --allow-host NAME");
    }
    if (is_from_another_site(request, authority)) {
        return refusal(403, "wrong_origin", "pages of other sites may not use this server");
    }
    if (request.method != "GET" && request.method != "POST") {
        return refusal(405, "wrong_method", "the server takes only GET, HEAD and POST");
    }
    return std::nullopt;
}

} // namespace cubist::server
