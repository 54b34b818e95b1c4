#pragma once

// Rig files, which docs/robots.md describes.

#include "cubist/os/overwriting.hpp"
#include "cubist/robot/optics.hpp"
#include "cubist/robot/robot.hpp"

#include <filesystem>

namespace cubist::robot {

struct StopButton {
    int line = 0;
    bool active_low = true;
};

struct Rig {
    /// A built-in rig's name, or a file's without its ending.
    std::string name;
    /// Empty for a built-in rig.
    std::filesystem::path file;
    std::string kind;
    Optics optics;
    /// The file that the rig names for its calibration, or empty.
    std::filesystem::path calibration;
    std::string gpio_chip;
    std::optional<StopButton> stop_button;
    /// Null for the kind "cameras".
    std::shared_ptr<const Mechanism> mechanism;
};

/// What a rig is made of, which no output may replace: its files, and its cameras' programs.
os::Paths files_of(const Rig& rig);

struct BuiltInRig {
    std::string_view name;
    std::string_view text;
};

/// The files of rigs/.
std::vector<BuiltInRig> built_in_rigs();

bool means_built_in_rig(const std::string& name_or_path);
/// A built-in rig, or else a file. Throws `InvalidArgument` or `FileError`.
Rig load_rig(const std::string& name_or_path);
/// `file` names the text in messages, and its folder is where relative paths start.
Rig parse_rig(std::string_view text, const std::filesystem::path& file = "rig.toml");

} // namespace cubist::robot
