#pragma once

#include "http.hpp"

#include <optional>
#include <vector>

namespace cubist::server {

/// "localhost", or an address that only this machine can reach.
bool is_loopback(const std::string& host);

/// What every request must pass before its body is read.
class Guards {
public:
    /// `host` is what the server listens on, and `names` are further names that it goes by.
    Guards(const std::string& host, std::vector<std::string> names);

    /// The refusal, if there is one.
    std::optional<Reply> check(const Request& request) const;

private:
    bool is_own(const std::string& host) const;

    bool is_public_;
    std::vector<std::string> names_;
};

} // namespace cubist::server
