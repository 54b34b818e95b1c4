#include "json.hpp"

#include <cmath>

namespace cubist::wasm {

Json::Json(double value) : text_(std::isfinite(value) ? std::to_string(value) : "null") {}

Json::Json(std::string_view value) : text_("\"") {
    constexpr std::string_view digits = "0123456789abcdef";
    for (const unsigned char c : value) {
        if (c < ' ' || c == '"' || c == '\\') {
            text_ += {'\\', 'u', '0', '0', digits[c / 16], digits[c % 16]};
        } else {
            text_ += static_cast<char>(c);
        }
    }
    text_ += '"';
}

Json Json::object(std::initializer_list<Field> fields) {
    Json result = empty("{}");
    for (const Field& field : fields) {
        result.append(Json(field.name).text_ + ":" + field.value.text_);
    }
    return result;
}

Json Json::empty(std::string_view brackets) {
    Json result;
    result.text_ = brackets;
    return result;
}

void Json::append(std::string_view member) {
    if (text_.size() > 2) {
        text_.insert(text_.size() - 1, ",");
    }
    text_.insert(text_.size() - 1, member);
}

} // namespace cubist::wasm
