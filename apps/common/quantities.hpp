#pragma once

#include "cubist/request/quantities.hpp"

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace cubist::cli {

using request::parse_duration;

/// Any decimal number of 64 bits. Throws `InvalidArgument`, naming `option`.
std::uint64_t parse_whole_number(std::string_view text, std::string_view option);

/// "1 move", "2 moves".
std::string counted(std::size_t count, std::string_view noun);

/// Three digits and a unit: "84.2 µs", "1.50 s".
std::string format_duration(std::chrono::duration<double> duration);

/// "5.0 MB", in millions of bytes.
std::string format_bytes(std::uintmax_t bytes);

} // namespace cubist::cli
