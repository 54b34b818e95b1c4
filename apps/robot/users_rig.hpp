#pragma once

#include "console.hpp"
#include "cubist/robot/rig.hpp"

namespace cubist::cli {

/// As `load_rig`, but a built-in rig gives way, with a note, to the copy that the control panel
/// saved. The two share a calibration, so every command must see the same patches.
robot::Rig load_users_rig(const Console& console, const std::string& name_or_path, bool simulated);

} // namespace cubist::cli
