#pragma once

#include "cubist/robot/rig.hpp"

namespace cubist::robot {

/// A rig file's text with these patches in place of its own. Everything else stays, comments too.
/// Throws `InvalidArgument` if the result would not be a sound rig with exactly these patches.
std::string with_patches(std::string text, const Patches& patches,
                         const std::filesystem::path& file = "rig.toml");

/// Saves the places in `changed` in the rig's file, and gives the rig that the file then describes.
/// All else stays as the file has it now, which may be newer than `rig`. The file is replaced only
/// on success, and not if its frame is no longer the one that the patches were drawn on.
/// A built-in rig has no file, so `new_file` is made with it as the base, or edited if it exists.
Rig save_patches(const Rig& rig, const Patches& changed,
                 const std::filesystem::path& new_file = {});

} // namespace cubist::robot
