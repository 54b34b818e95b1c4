#include "cubist/vision/scan.hpp"

#include "cubist/vision/colour/face_arrangement.hpp"
#include "cubist/vision/sizes.hpp"

#include <array>

namespace cubist::vision {

std::string_view name(ScanStatus status) {
    constexpr std::array names{"sure", "unsure", "ambiguous", "illegal", "incomplete"};
    return names.at(static_cast<int>(status));
}

Scan Scan::nothing(const std::string& why, int size) {
    check_scan_size(size);
    Scan scan;
    scan.colours = Facelets(std::string(6 * size * size, Facelets::unknown));
    scan.confidence.resize(scan.colours.count());
    scan.error = Error(ErrorCode::NoCubeFound, why);
    return scan;
}

const Facelets& Scan::result() const {
    if (!is_sure()) {
        throw error.value_or(Error(ErrorCode::NoCubeFound, "nothing has been scanned"));
    }
    return colours;
}

bool Scan::looks_mirrored() const { return is_sure() && has_mirrored_scheme(colours); }

std::string Scan::warning() const {
    return looks_mirrored() ? "these colours are the mirror image of the usual cube's; if the "
                              "picture is mirrored, as selfies often are, this is not your cube"
                            : "";
}

} // namespace cubist::vision
