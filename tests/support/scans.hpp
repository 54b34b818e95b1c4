#pragma once

#include "cubist/vision/scan.hpp"

#include <algorithm>
#include <set>

namespace cubist::testing {

/// The stickers of a cube that is held in each of the 24 ways.
inline std::set<std::string> in_all_grips(const Facelets& cube) {
    std::set<std::string> grips;
    for (const std::string top : {"", "x", "x2", "x'", "z", "z'"}) {
        for (const char* front : {"", " y", " y2", " y'"}) {
            grips.insert(cube.after(parse_algorithm(top + front)).str());
        }
    }
    return grips;
}

/// Whether the scan's result, or else one of its candidates, is this cube in its own colours.
inline bool gives_or_offers(const vision::Scan& scan, const Facelets& cube) {
    const std::set<std::string> grips = in_all_grips(cube);
    const auto is_it = [&](const auto& reading) { return grips.contains(reading.colours.str()); };
    return scan.is_sure() ? is_it(scan)
                          : std::any_of(scan.candidates.begin(), scan.candidates.end(), is_it);
}

} // namespace cubist::testing
