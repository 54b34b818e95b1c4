#include "cubist/vision/net.hpp"

#include "cubist/vision/decoder.hpp"
#include "cubist/vision/drawing.hpp"
#include "cubist/vision/net/sketch.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::vision {
namespace {

/// The first look at a picture visits about this many pixels, and the last at most this many.
constexpr double first_visits = 60'000;
constexpr double most_visits = 4'000'000;
constexpr std::size_t most_decoded = 2;

/// The order in which results are preferred.
int merit(const NetScan& net) {
    constexpr std::array order{ScanStatus::Incomplete, ScanStatus::Unsure, ScanStatus::Illegal,
                               ScanStatus::Ambiguous, ScanStatus::Sure};
    return static_cast<int>(std::find(order.begin(), order.end(), net.scan.status) - order.begin());
}

bool covers(const NetScan& net, const Blob& blob) {
    return std::any_of(net.stickers.begin(), net.stickers.end(), [&](const Rect& sticker) {
        const Point offset = sticker.centre() - blob.box.centre();
        return std::abs(offset.x) < sticker.width && std::abs(offset.y) < sticker.height;
    });
}

NetScan no_net() {
    return {Scan::nothing(
                "no net was found: the picture must show all six faces, unfolded and upright"),
            {}};
}

NetScan read_through(const Image& image, const Blob& seed, const BlobMap& map) {
    const std::vector<Sketch> sketches = sketch_outlines(image, outlines_through(seed, map));
    NetScan best = no_net();
    for (std::size_t i = 0; i < std::min(sketches.size(), most_decoded) && !best.scan.is_sure();
         ++i) {
        NetScan net{decode(sketches[i].samples, {.drawn = true}), sketches[i].outline.stickers};
        // With much in doubt, it is likelier to be something else than a net.
        const bool is_muddle = net.scan.status == ScanStatus::Unsure &&
                               4 * net.scan.doubtful.size() > net.stickers.size();
        if (!is_muddle && merit(net) > merit(best)) {
            best = std::move(net);
        }
    }
    return best;
}

/// The best of the nets, unless several are sure and differ.
NetScan choose(const std::vector<NetScan>& nets) {
    NetScan best =
        *std::max_element(nets.begin(), nets.end(),
                          [](const NetScan& a, const NetScan& b) { return merit(a) < merit(b); });
    std::vector<Candidate> cubes;
    for (const NetScan& net : nets) {
        const auto is_same = [&](const Candidate& cube) {
            return cube.colours == net.scan.colours;
        };
        if (net.scan.is_sure() && std::none_of(cubes.begin(), cubes.end(), is_same)) {
            cubes.push_back({net.scan.colours, {}});
        }
    }
    if (cubes.size() > 1) {
        best.scan.status = ScanStatus::Ambiguous;
        best.scan.margin = 0;
        best.scan.error =
            Error(ErrorCode::AmbiguousScan, "the picture shows " + std::to_string(cubes.size()) +
                                                " different nets; crop it to one");
        best.scan.candidates = std::move(cubes);
    }
    return best;
}

} // namespace

// Most nets are large, so the picture is looked at coarsely first.
NetScan scan_net(const Image& image) {
    const auto stride_for = [&](double visits) {
        return static_cast<int>(
            std::ceil(std::sqrt(static_cast<double>(image.pixels().size()) / visits)));
    };
    std::vector<NetScan> nets{no_net()};
    const auto is_clear = [](const NetScan& net) { return net.scan.is_sure(); };
    for (int stride = stride_for(first_visits); stride > 0;) {
        const BlobMap map(image, stride);
        const auto earlier = std::ssize(nets);
        for (const Blob& seed : choose_seeds(map.blobs())) {
            const auto holds_seed = [&](const NetScan& net) { return covers(net, seed); };
            const auto settles_seed = [&](const NetScan& net) {
                return is_clear(net) && holds_seed(net);
            };
            if (std::none_of(nets.begin(), nets.end(), settles_seed) &&
                std::count_if(nets.begin() + earlier, nets.end(), holds_seed) < 2) {
                nets.push_back(read_through(image, seed, map));
            }
        }
        const int finest = stride_for(most_visits);
        const bool is_done = stride == finest || std::any_of(nets.begin(), nets.end(), is_clear);
        stride = is_done ? 0 : std::max(finest, (stride + 1) / 2);
    }
    return choose(nets);
}

Image draw_net_scan(Image image, const NetScan& net) {
    for (int i = 0; i < std::ssize(net.stickers); ++i) {
        const Rect& sticker = net.stickers[i];
        const double side = std::min(sticker.width, sticker.height);
        const bool is_doubtful =
            std::binary_search(net.scan.doubtful.begin(), net.scan.doubtful.end(), i);
        draw_outline(image, sticker.corners(), std::max(1.0, side / 24), warning_ink);
        mark_sticker(image, sticker.centre(), side / 6, net.scan.colours[i], is_doubtful);
    }
    return image;
}

} // namespace cubist::vision
