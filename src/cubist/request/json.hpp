#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cubist::request {

/// A value, already written as JSON. Nothing here reads JSON. A library that can would add much to
/// the app's download, and be one more package that the C and Python libraries need.
class Json {
public:
    struct Field;

    Json() : text_("null") {}
    Json(bool value) : text_(value ? "true" : "false") {}
    Json(int value) : text_(std::to_string(value)) {}
    Json(std::size_t value) : text_(std::to_string(value)) {}
    Json(double value);
    /// The result is UTF-8, even if the text, such as a file's name, is not.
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

    /// Gives an object one more field.
    void add(std::string_view name, const Json& value);

    const std::string& text() const { return text_; }
    std::string line() const { return text_ + '\n'; }

private:
    static Json empty(std::string_view brackets);
    void append(std::string_view member);

    std::string text_;
};

struct Json::Field {
    std::string_view name;
    Json value;
};

} // namespace cubist::request
