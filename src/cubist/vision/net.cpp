#include "cubist/vision/net.hpp"

#include "cubist/vision/drawing.hpp"
#include "cubist/vision/face.hpp"
#include "cubist/vision/face/homography.hpp"
#include "cubist/vision/net/photographed.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::vision {
namespace {

NetReading unless_disputed(NetReading reading) {
    return reading.is_size_disputed() ? NetReading{.seems_a_net = true} : std::move(reading);
}

NetReading read_any_net(const Image& image) {
    NetReading reading = read_upright_net(image, Medium::Drawing);
    if (!reading.is_final()) {
        reading = better_reading(std::move(reading), read_photographed_net(image));
    }
    return unless_disputed(std::move(reading));
}

/// A face of a net covers at most a twelfth of its picture.
bool is_too_large_for_a_net(const FoundFace& face, const Image& image) {
    return 9 * finder::area_of(face.corners) > static_cast<double>(image.pixels().size());
}

std::string why_unread(const Image& image, const NetReading& reading) {
    const std::optional<FoundFace> face = find_face(image);
    // One big face has as many stickers as a small net.
    const bool is_big_face = face && face->size > 3 && is_too_large_for_a_net(*face, image);
    if (reading.seems_a_net && !is_big_face) {
        return "the picture shows no net that can be read: all six faces must be in view, clear, "
               "and on one flat grid, with none drawn at a slant";
    }
    return face ? "the picture shows no net of a cube, but a face: give six photos, "
                  "one of each face, or two of opposite corners"
                : "the picture shows no net of a cube";
}

/// Whether most pixels repeat the one before, as they do in a drawing and never in a photo.
bool looks_drawn(const Image& image) {
    const auto pixels = image.pixels();
    std::size_t repeats = 0;
    for (std::size_t i = 1; i < pixels.size(); ++i) {
        repeats += pixels[i] == pixels[i - 1] ? 1 : 0;
    }
    return 2 * repeats > pixels.size();
}

} // namespace

NetScan scan_net(const Image& image) {
    NetReading reading = read_any_net(image);
    if (reading.net.stickers.empty()) {
        reading.net.scan = Scan::nothing(why_unread(image, reading));
    }
    return std::move(reading.net);
}

std::optional<NetScan> scan_if_net(const Image& image) {
    const std::optional<FoundFace> face = looks_drawn(image) ? std::nullopt : find_face(image);
    if (!face || !is_too_large_for_a_net(*face, image)) {
        NetScan net = read_any_net(image).net;
        return net.stickers.empty() ? std::nullopt : std::optional(std::move(net));
    }
    // Several faces of a net can pass for one large face. A net beside the face is background.
    NetReading reading = unless_disputed(read_photographed_net(image));
    const bool is_that_face = std::any_of(face->centres.begin(), face->centres.end(),
                                          [&](Point centre) { return reading.covers(centre); });
    return is_that_face ? std::optional(std::move(reading.net)) : std::nullopt;
}

Image draw_net_scan(Image image, const NetScan& net) {
    for (int i = 0; i < std::ssize(net.stickers); ++i) {
        const Rect& sticker = net.stickers[i];
        const double side = std::min(sticker.width, sticker.height);
        const bool is_doubtful =
            std::binary_search(net.scan.doubtful.begin(), net.scan.doubtful.end(), i);
        const Quad outline = i < std::ssize(net.outlines) ? net.outlines[i] : sticker.corners();
        draw_outline(image, outline, std::max(1.0, side / 24), warning_ink);
        mark_sticker(image, sticker.centre(), side / 6, net.scan.colours[i], is_doubtful);
    }
    return image;
}

} // namespace cubist::vision
