#pragma once

#include "cubist/robot/section.hpp"

namespace cubist::robot::cubotino {

/// The file that `setting` names. If there is no such key, it is the first of `usual` that exists.
/// Empty means CUBOTino's defaults, which `false` asks for.
inline std::filesystem::path settings_file(const Setting& setting,
                                           const std::vector<std::filesystem::path>& usual) {
    if (setting.exists()) {
        return setting.is_off() ? "" : setting.path();
    }
    for (const std::filesystem::path& file : usual) {
        if (std::error_code ignored; std::filesystem::exists(file, ignored)) {
            return file;
        }
    }
    return {};
}

} // namespace cubist::robot::cubotino
