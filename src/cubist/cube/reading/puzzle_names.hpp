#pragma once

// The names that timers and links give to puzzles, such as "333", "222so", "4x4x4" or "pyra".

#include <optional>
#include <string_view>

namespace cubist {

/// The size of the cube that is named, if one is.
std::optional<int> size_named(std::string_view puzzle);

/// Whether it names a cube of any size, or one of the other puzzles that timers know.
bool names_a_puzzle(std::string_view puzzle);

/// The same as `size_named`, but it throws `BadNotation` for a puzzle that is known to be no cube,
/// since the moves of a Pyraminx or a Skewb would pass for a scramble.
std::optional<int> size_of_cube_named(std::string_view puzzle);

} // namespace cubist
