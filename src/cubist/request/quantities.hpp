#pragma once

// Numbers and amounts as people write them.

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

namespace cubist::request {

using Seconds = std::chrono::duration<double>;

/// The whole text as a decimal number, which may be infinite.
std::optional<double> number_from(std::string_view text);
/// The whole text as a decimal number of 64 bits, with no sign.
std::optional<std::uint64_t> whole_number_from(std::string_view text);

/// "500ms", "2s", "1.5min"; a bare number is seconds. Throws `InvalidArgument`.
Seconds parse_duration(std::string_view text);

/// "64M", "2GB", "1.5GiB", all in powers of 1024; a bare number is bytes. Throws `InvalidArgument`.
std::size_t parse_bytes(std::string_view text);

} // namespace cubist::request
