#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cubist::wasm {

/// A value, already written as JSON. Nothing here reads JSON, and a library that can would add
/// much to the download.
class Json {
public:
    struct Field;

    Json() : text_("null") {}
    Json(bool value) : text_(value ? "true" : "false") {}
    Json(int value) : text_(std::to_string(value)) {}
    Json(std::size_t value) : text_(std::to_string(value)) {}
    Json(double value);
    Json(std::string_view value);
    Json(const std::string& value) : Json(std::string_view(value)) {}
    Json(const char* value) : Json(std::string_view(value)) {}
    template <class T> Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}
    template <class T>
    Json(const std::vector<T>& items) : Json(array(items, [](const T& item) { return item; })) {}

    static Json object(std::initializer_list<Field> fields);

    template <class Items, class Convert> static Json array(const Items& items, Convert convert) {
        Json list = empty("[]");
        for (const auto& item : items) {
            list.append(Json(convert(item)).text_);
        }
        return list;
    }

    const std::string& text() const { return text_; }

private:
    static Json empty(std::string_view brackets);
    void append(std::string_view member);

    std::string text_;
};

struct Json::Field {
    std::string_view name;
    Json value;
};

} // namespace cubist::wasm
