#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cubist::cli {

/// What `cubist scan` is asked to do.
struct ScanRequest {
    std::vector<std::string> files;
    std::optional<std::string> camera;
    std::optional<std::string> rig;
    std::optional<std::string> calibration;
    std::optional<int> size;
    /// Whether the pictures show the cube as a mirror does.
    bool is_mirrored = false;
    /// Of the candidates, from 1.
    std::optional<int> choice;
    std::optional<std::string> debug_folder;
    /// If this was asked for, nothing else is.
    std::optional<std::string> help;
};

/// Throws `InvalidArgument`.
ScanRequest parse_scan_request(int argc, const char* const* argv);

} // namespace cubist::cli
