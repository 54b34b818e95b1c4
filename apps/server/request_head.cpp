#include "request_head.hpp"

#include "cubist/cube/text.hpp"

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>

#include <charconv>

namespace cubist::server {
namespace {

namespace beast = boost::beast;

std::string string_of(beast::string_view text) { return {text.data(), text.size()}; }

/// Without the query, and with escapes such as %20 decoded.
std::string path_of(std::string_view target) {
    target = target.substr(0, target.find('?'));
    std::string path;
    for (std::size_t at = 0; at < target.size(); ++at) {
        const std::string_view digits = target.substr(at + 1, 2);
        unsigned char byte = 0;
        if (target[at] == '%' && digits.size() == 2 &&
            std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end()) {
            path += static_cast<char>(byte);
            at += digits.size();
        } else {
            path += target[at];
        }
    }
    return path;
}

} // namespace

std::variant<RequestHead, Reply> parse_head(std::string_view text) {
    beast::http::request_parser<beast::http::empty_body> parser;
    parser.header_limit(text.size());
    parser.skip(true);
    beast::error_code error;
    parser.put(boost::asio::buffer(text.data(), text.size()), error);
    if (error == beast::http::error::bad_content_length) {
        return refusal(413, "too_large", "the Content-Length is too large, or is not a count");
    }
    if (error) {
        return refusal(400, "bad_http", "the request is not valid HTTP: " + error.message());
    }

    const auto& given = parser.get();
    const bool wants_body = given.method() != beast::http::verb::head;
    Request request{wants_body ? string_of(given.method_string()) : "GET",
                    path_of(string_of(given.target()))};
    for (const auto& field : given) {
        const std::string value = string_of(field.value());
        const auto [header, is_new] =
            request.headers.emplace(lowered(string_of(field.name_string())), value);
        if (!is_new) {
            header->second += ", " + value;
        }
    }
    return RequestHead{std::move(request), wants_body, given.version() >= 11};
}

std::string reason_phrase(int status) {
    return string_of(beast::http::obsolete_reason(beast::http::int_to_status(status)));
}

} // namespace cubist::server
