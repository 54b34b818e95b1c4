#pragma once

#include "commands.hpp"

namespace cubist::manual {

// Each is what its shell's template needs to know of the commands.
std::string bash_cases(std::span<const Command> commands);
std::string zsh_cases(std::span<const Command> commands);
std::string fish_rules(std::span<const Command> commands);

/// The paths of all subcommands and jobs, each in quotes.
std::string quoted_paths(std::span<const Command> commands);

} // namespace cubist::manual
