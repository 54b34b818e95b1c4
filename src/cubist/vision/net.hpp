#pragma once

// A drawing of an unfolded cube, anywhere in a picture.

#include "cubist/vision/scan.hpp"
#include "cubist/vision/shapes.hpp"

#include <vector>

namespace cubist::vision {

struct NetScan {
    Scan scan;
    /// Where each facelet is drawn. It is empty if no net was found.
    std::vector<Rect> stickers;
};

/// Finds a net of either size and reads it. Without one, the scan is incomplete.
NetScan scan_net(const Image& image);

/// The picture with each sticker outlined and marked with what it was read as.
Image draw_net_scan(Image image, const NetScan& net);

} // namespace cubist::vision
