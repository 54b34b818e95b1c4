#pragma once

// A drawing of an unfolded cube, anywhere in a screenshot or in a photo of a screen or a page.

#include "cubist/vision/scan.hpp"
#include "cubist/vision/shapes.hpp"

#include <optional>
#include <vector>

namespace cubist::vision {

struct NetScan {
    Scan scan;
    /// Where each facelet is drawn, as if it were not tilted. It is empty if no net was found.
    std::vector<Rect> stickers;
    /// The same, with the tilt and perspective that the picture has.
    std::vector<Quad> outlines;
};

/// Finds a net of any size and reads it. Without one, the scan is incomplete.
NetScan scan_net(const Image& image);

/// For a picture that may as well be a photo of one face. It gives nothing for such a photo, even
/// with a net in the background, and nothing if no net can be read.
std::optional<NetScan> scan_if_net(const Image& image);

/// The picture with each sticker outlined and marked with what it was read as.
Image draw_net_scan(Image image, const NetScan& net);

} // namespace cubist::vision
