#pragma once

#include "http.hpp"

namespace cubist::server {

/// The secret that a request must show to use the robot. Each one is new.
class Token {
public:
    /// Throws `DeviceError` if the system gives no random bytes.
    Token();

    const std::string& text() const { return text_; }
    /// `handler`, for requests with the header "Authorization: Bearer TOKEN" only.
    Handler protect(Handler handler) const;

private:
    std::string text_;
};

} // namespace cubist::server
