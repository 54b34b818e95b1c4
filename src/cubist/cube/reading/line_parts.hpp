#pragma once

// Finding the cube in one line of a list. Whatever could be moves stays, so that a damaged
// scramble is refused and not shortened.

#include <string_view>

namespace cubist {

/// Without a label such as "Scramble 3: ".
std::string_view without_label(std::string_view text);

/// Without quotes, numbering, a timer's result or a label.
std::string_view without_decoration(std::string_view text);

/// The same, and without cells that are plainly labels. `TableColumns` decides about the others.
std::string_view cube_part(std::string_view line);

} // namespace cubist
