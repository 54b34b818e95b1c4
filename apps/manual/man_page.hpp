#pragma once

#include "commands.hpp"

namespace cubist::manual {

/// A subsection for each command, in roff.
std::string man_sections(std::span<const Command> commands);

} // namespace cubist::manual
