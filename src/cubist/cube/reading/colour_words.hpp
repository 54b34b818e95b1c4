#pragma once

#include <optional>
#include <string_view>

namespace cubist {

/// The letter of a colour's English name, in any case: W for "White", and K for "black".
std::optional<char> colour_named(std::u32string_view word);

} // namespace cubist
