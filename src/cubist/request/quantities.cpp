#include "cubist/request/quantities.hpp"

#include "cubist/cube/error.hpp"
#include "cubist/cube/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace cubist::request {
namespace {

struct Quantity {
    double number = 0;
    std::string_view unit;
};

/// The number is NaN if the text starts with none.
Quantity split_quantity(std::string_view text) {
    double number = 0;
#ifdef __cpp_lib_to_chars
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::size_t digits = failure == std::errc() ? end - text.data() : 0;
#else
    // Emscripten has no from_chars for these, but neither has it a locale to mislead strtod.
    const std::string copy(text);
    char* end = nullptr;
    number = std::strtod(copy.c_str(), &end);
    const std::size_t digits = end - copy.c_str();
#endif
    text.remove_prefix(digits);
    text.remove_prefix(text.starts_with(' ') ? 1 : 0);
    return {digits > 0 ? number : std::numeric_limits<double>::quiet_NaN(), text};
}

} // namespace

std::optional<double> number_from(std::string_view text) {
    const auto [number, unit] = split_quantity(text);
    return unit.empty() && !std::isnan(number) ? std::optional(number) : std::nullopt;
}

std::optional<std::uint64_t> whole_number_from(std::string_view text) {
    std::uint64_t number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    return failure == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                      : std::nullopt;
}

Seconds parse_duration(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, double>, 9> units{{{"", 1},
                                                                        {"s", 1},
                                                                        {"sec", 1},
                                                                        {"ms", 1e-3},
                                                                        {"us", 1e-6},
                                                                        {"µs", 1e-6},
                                                                        {"m", 60},
                                                                        {"min", 60},
                                                                        {"h", 3600}}};
    const Quantity given = split_quantity(text);
    for (const auto& [name, seconds] : units) {
        if (std::isfinite(given.number) && given.number >= 0 && given.unit == name) {
            return Seconds(given.number * seconds);
        }
    }
    throw Error(ErrorCode::InvalidArgument,
                fmt::format("\"{}\" is not a time such as 500ms, 2s or 5min", text));
}

std::size_t parse_bytes(std::string_view text) {
    const Quantity given = split_quantity(text);
    double number = given.number;
    std::string unit(given.unit);
    std::transform(unit.begin(), unit.end(), unit.begin(), to_upper);
    for (const std::string prefix : {"", "K", "M", "G", "T"}) {
        const bool named =
            unit == prefix || unit == prefix + "B" || (!prefix.empty() && unit == prefix + "IB");
        if (named && std::isfinite(number) && number >= 1) {
            constexpr std::size_t most = std::numeric_limits<std::size_t>::max();
            return number < static_cast<double>(most) ? static_cast<std::size_t>(number) : most;
        }
        number *= 1024;
    }
    throw Error(ErrorCode::InvalidArgument,
                fmt::format("\"{}\" is not an amount of memory such as 256M or 2G", text));
}

} // namespace cubist::request
