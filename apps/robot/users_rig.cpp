#include "users_rig.hpp"

#include "cubist/robot/calibration.hpp"

namespace cubist::cli {

robot::Rig load_users_rig(const Console& console, const std::string& name_or_path, bool simulated) {
    robot::Rig rig = robot::load_rig(name_or_path);
    if (rig.file.empty()) {
        const std::filesystem::path saved = robot::saved_rig_path(rig, simulated);
        if (std::error_code ignored; std::filesystem::exists(saved, ignored)) {
            console.note("note: using the rig as it was saved in " + saved.string());
            rig = robot::load_rig(saved);
        }
    }
    if (rig.mechanism && !rig.mechanism->original_settings().empty()) {
        console.note("note: using the settings in " + rig.mechanism->original_settings().string());
    }
    return rig;
}

} // namespace cubist::cli
