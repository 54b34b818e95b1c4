#pragma once

#include <filesystem>
#include <string>

namespace cubist::robot {

/// A small text file as UTF-8 with "\n" after every line, however it was saved.
std::string read_text_file(const std::filesystem::path& path);

} // namespace cubist::robot
