#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace cubist {

/// The number that all of `text` spells, if `Number` can hold it. An integer may have a `base`.
template <class Number, class... Base>
std::optional<Number> number_from_text(std::string_view text, Base... base) {
    Number number{};
    const auto [end, failure] =
        std::from_chars(text.data(), text.data() + text.size(), number, base...);
    const bool is_whole_text = failure == std::errc() && end == text.data() + text.size();
    return is_whole_text ? std::optional(number) : std::nullopt;
}

} // namespace cubist
