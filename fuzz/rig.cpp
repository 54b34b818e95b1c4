#include "cubist/robot/rig_edit.hpp"
#include "promises.hpp"
#include "targets.hpp"

namespace cubist::fuzz {

bool try_rig(std::string_view input) {
    // A rig may name a file of settings, or describe too large a mechanism.
    const auto rig =
        unless_refused({ErrorCode::InvalidArgument, ErrorCode::FileError, ErrorCode::LimitExceeded},
                       [&] { return robot::parse_rig(input); });
    if (!rig) {
        return false;
    }
    const robot::Optics& optics = rig->optics;
    for (const vision::Patch& patch : optics.layout().patches) {
        require(patch.facelets.size() == optics.poses.size(), "each pose shows a patch a sticker");
    }

    robot::Patches patches = optics.patches;
    if (!patches.empty()) {
        patches["U1"] = patches.extract(patches.begin()).mapped();
    }
    const auto edited = unless_refused({ErrorCode::InvalidArgument}, [&] {
        return robot::with_patches(std::string(input), patches);
    });
    if (edited) {
        const robot::Rig saved = robot::parse_rig(*edited);
        require(saved.optics.patches == patches && saved.optics.poses == optics.poses &&
                    saved.kind == rig->kind && saved.calibration == rig->calibration,
                "saving patches changes them, and nothing else");
    }
    return true;
}

} // namespace cubist::fuzz
