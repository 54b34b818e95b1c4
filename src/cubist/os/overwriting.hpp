#pragma once

// Checks that a command's output takes the place of nothing that the command needs. A file is the
// same through any link and any spelling of its path. Devices and pipes lose nothing by being
// written to, so they always pass, as does an empty path.

#include <filesystem>
#include <vector>

namespace cubist::os {

using Paths = std::vector<std::filesystem::path>;

/// These stand for the files that the shell has redirected the streams to.
inline constexpr const char* standard_input = "/dev/stdin";
inline constexpr const char* standard_output = "/dev/stdout";

/// Throws `FileError` if `output` is one of `inputs`.
void require_not_input(const std::filesystem::path& output, const Paths& inputs);

/// The same for each of `outputs`. It also throws if two of them are one file.
void require_separate_outputs(const Paths& outputs, const Paths& inputs);

} // namespace cubist::os
