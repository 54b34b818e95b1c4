#pragma once

#include <CLI/App.hpp>

#include <string>
#include <string_view>

namespace cubist::cli {

/// Has a program print its `description`. Only the build uses it, so the help leaves it out.
inline constexpr std::string_view describe_flag = "--describe-commands";

/// The commands and options as JSON, from which apps/manual writes the man page and completions.
std::string description(const CLI::App& app);

} // namespace cubist::cli
