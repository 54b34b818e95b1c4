#pragma once

#include "http.hpp"

#include <filesystem>

namespace cubist::server {

/// Reads the built app into memory, and adds a route for each file. No request ever names a file
/// on the disk. Links and hidden files are left out. Throws `FileError`.
void add_app_files(Routes& routes, const std::filesystem::path& folder);

} // namespace cubist::server
