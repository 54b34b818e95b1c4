#pragma once

// How each colour looks at each patch.

#include "cubist/os/overwriting.hpp"
#include "cubist/robot/rig.hpp"

namespace cubist::robot {

/// For each place, the references of each of its patches. Further patches take the last one's.
using PatchReferences = std::map<std::string, std::vector<vision::References>>;

struct Calibration {
    /// Empty for a rig that is not calibrated.
    PatchReferences references;
    /// What the pictures were taken with. A labValues.txt does not say.
    Exposures exposures;
};

/// From a solved cube's scans, one for each of the rig's rounds. Throws `UnsureScan` if the
/// colours are not those of a solved cube, or a patch cannot tell two of them apart. A 2x2x2 may be
/// held in any way, and a 3x3x3 only as the rig allows.
Calibration learn_calibration(const Optics& optics,
                              const std::vector<std::vector<vision::FrameSamples>>& rounds);

/// Reads Cubist's own format or a labValues.txt, whatever the name. Throws `FileError`.
Calibration read_calibration(const std::filesystem::path& file, const Optics& optics);
/// The content for a file of this name: the original's format if it ends in ".txt".
std::string calibration_text(const Calibration& calibration, const std::filesystem::path& file);

/// Whether a file is empty or a calibration, even one that is incomplete or for other patches.
bool holds_calibration(const std::filesystem::path& file);

/// Where a rig's calibration is kept unless the user says: the file that the rig names, else one in
/// the user's configuration. A simulation has a file of its own there, whatever the rig names.
std::filesystem::path calibration_path(const Rig& rig, bool simulated = false);
/// Where the control panel saves a built-in rig's patches. A simulation has its own file, so that
/// trying the panel never spoils a real robot's alignment.
std::filesystem::path saved_rig_path(const Rig& built_in, bool simulated);
/// The calibration in `file`, which must exist, or else the one in the usual place. Failing that,
/// a real robot takes that of its makers' program. It is empty if there is none.
Calibration find_calibration(const Rig& rig, const std::filesystem::path& file = {},
                             bool simulated = false);
/// `file`, and every other that may hold the rig's calibration.
os::Paths calibration_files(const Rig& rig, const std::filesystem::path& file, bool simulated);

/// For each camera, the exposure that the rig fixes, or else the one that it was calibrated with.
Exposures exposures_for(const Optics& optics, const Calibration& calibration);
/// The rig's patches with their references, for `vision::sample_patches` and `read_patches`.
vision::PatchLayout calibrated_layout(const Optics& optics, const Calibration& calibration);

} // namespace cubist::robot
