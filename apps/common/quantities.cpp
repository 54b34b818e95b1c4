#include "quantities.hpp"

#include "cubist/cube/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace cubist::cli {

std::chrono::duration<double> parse_duration(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, double>, 9> units{{{"", 1},
                                                                        {"s", 1},
                                                                        {"sec", 1},
                                                                        {"ms", 1e-3},
                                                                        {"us", 1e-6},
                                                                        {"µs", 1e-6},
                                                                        {"m", 60},
                                                                        {"min", 60},
                                                                        {"h", 3600}}};
    double number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    std::string_view unit = text.substr(end - text.data());
    unit.remove_prefix(unit.starts_with(' ') ? 1 : 0);
    for (const auto& [name, seconds] : units) {
        if (failure == std::errc() && std::isfinite(number) && number >= 0 && unit == name) {
            return std::chrono::duration<double>(number * seconds);
        }
    }
    throw Error(ErrorCode::InvalidArgument,
                fmt::format("\"{}\" is not a time such as 500ms, 2s or 5min", text));
}

std::size_t parse_bytes(std::string_view text) {
    double number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    std::string unit(text.substr(end - text.data()));
    unit.erase(0, unit.starts_with(' ') ? 1 : 0);
    std::transform(unit.begin(), unit.end(), unit.begin(), to_upper);
    for (const std::string prefix : {"", "K", "M", "G", "T"}) {
        const bool named =
            unit == prefix || unit == prefix + "B" || (!prefix.empty() && unit == prefix + "IB");
        if (failure == std::errc() && named && std::isfinite(number) && number >= 1) {
            constexpr std::size_t most = std::numeric_limits<std::size_t>::max();
            return number < static_cast<double>(most) ? static_cast<std::size_t>(number) : most;
        }
        number *= 1024;
    }
    throw Error(ErrorCode::InvalidArgument,
                fmt::format("\"{}\" is not an amount of memory such as 256M or 2G", text));
}

std::uint64_t parse_whole_number(std::string_view text, std::string_view option) {
    std::uint64_t number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (failure != std::errc() || end != text.data() + text.size()) {
        throw Error(ErrorCode::InvalidArgument,
                    fmt::format("{} takes a whole number from 0 to {}, not \"{}\"", option,
                                std::numeric_limits<std::uint64_t>::max(), text));
    }
    return number;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string format_duration(std::chrono::duration<double> duration) {
    const double seconds = duration.count();
    if (seconds >= 100) {
        return fmt::format("{} min {} s", std::lround(seconds) / 60, std::lround(seconds) % 60);
    }
    if (seconds >= 0.9995) {
        return fmt::format("{:.3g} s", seconds);
    }
    return seconds >= 0.9995e-3 ? fmt::format("{:.3g} ms", seconds * 1e3)
                                : fmt::format("{:.3g} µs", seconds * 1e6);
}

std::string format_bytes(std::uintmax_t bytes) {
    return fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6);
}

} // namespace cubist::cli
