#include "cubist/vision/net.hpp"
#include "cubist/media/image_file.hpp"
#include "sources.hpp"

#include <fmt/core.h>

namespace cubist::cli {

ScanResult scan_net_file(const ScanRequest& request, const DebugFolder& debug) {
    const std::string& file = request.files.front();
    const vision::Image image = unmirrored(media::read_image(file), request.is_mirrored);
    vision::NetScan net = vision::scan_net(image);
    debug.save("net", [&] { return vision::draw_net_scan(image, net); });
    if (net.stickers.empty()) {
        const bool is_photo = vision::find_face(image).has_value();
        net.scan = vision::Scan::nothing(
            fmt::format("{} shows no net of a cube{}", file,
                        is_photo ? ", but a face: give six photos, one of each face" : ""),
            request.size.value_or(3));
    }
    return {"net", std::move(net.scan)};
}

} // namespace cubist::cli
