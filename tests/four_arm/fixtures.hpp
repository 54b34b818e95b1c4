#pragma once

#include "cubist/robot/four_arm/mechanism.hpp"
#include "cubist/robot/rig.hpp"
#include "cubist/tables/cache.hpp"
#include "support/program.hpp"

namespace cubist::robot::four_arm {

using namespace cubist::testing;
using namespace std::chrono_literals;

inline TableStore& tables() {
    static TableCache cache(shared_cache());
    return cache;
}

/// The built-in rig `base`, with changes.
inline std::string rig_text(const std::string& base, const std::string& changes = "") {
    return "version = 1\nbase = '" + base + "'\n" + changes;
}

inline Drive drive_of(const std::string& base, const std::string& changes = "") {
    const Rig rig = parse_rig(rig_text(base, changes));
    return dynamic_cast<const FourArms&>(*rig.mechanism).drive();
}

inline Facelets scrambled(std::string_view moves) {
    return Facelets(2).after(parse_algorithm(moves));
}

} // namespace cubist::robot::four_arm
