#include "cubist/vision/net.hpp"

#include "cubist/vision/decoder.hpp"
#include "cubist/vision/drawing.hpp"
#include "cubist/vision/net/outline.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::vision {
namespace {

/// The first look at a picture visits about this many pixels, and the last at most this many.
constexpr double first_visits = 60'000;
constexpr double most_visits = 4'000'000;
constexpr std::size_t most_outlines = 4;

Rect shrunk(const Rect& rect, double share) {
    return {rect.x + rect.width * (1 - share) / 2, rect.y + rect.height * (1 - share) / 2,
            rect.width * share, rect.height * share};
}

/// How much of a narrow strip down a face, `at` 0..1 of the way across, is not in the face's
/// colour.
double ink_at(const Image& image, const Rect& face, Pixel colour, double at) {
    constexpr int lines = 16;
    const auto left = static_cast<int>(face.x + (at - 0.06) * face.width);
    const auto right = static_cast<int>(face.x + (at + 0.06) * face.width);
    double ink = 0;
    for (int line = 0; line < lines; ++line) {
        const auto y = static_cast<int>(face.y + (line + 0.5) / lines * face.height);
        for (int x = left; x <= right && image.contains(x, y); ++x) {
            const Pixel pixel = image(x, y);
            ink += std::abs(pixel.r - colour.r) + std::abs(pixel.g - colour.g) +
                   std::abs(pixel.b - colour.b);
        }
    }
    return ink / (lines * (right - left + 1));
}

/// Faces of one colour and without borders fit both sizes. Faint lines or letters tell them apart,
/// since they repeat after a half or a third of a face. Without any, it is a 3x3x3.
int size_by_marks(const Image& image, const Outline& outline) {
    const int per_face = outline.size * outline.size;
    double against_two = 0;
    double against_three = 0;
    for (int first = 0; first < 6 * per_face; first += per_face) {
        const Rect& a = outline.stickers[first];
        const Rect& b = outline.stickers[first + per_face - 1];
        const Rect face{std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + a.width,
                        std::abs(a.y - b.y) + a.height};
        const Pixel colour = to_pixel(sample_colour(image, face).colour);
        std::array<double, 6> ink{};
        for (int sixth = 1; sixth < 6; ++sixth) {
            ink[sixth] = ink_at(image, face, colour, sixth / 6.0);
        }
        against_two += std::abs(ink[1] - ink[4]) + std::abs(ink[2] - ink[5]);
        against_three += std::abs(ink[1] - ink[3]) + std::abs(ink[3] - ink[5]);
    }
    return against_three > 2 * against_two + 12 ? 2 : 3;
}

NetScan read_outline(const Image& image, const Outline& outline) {
    std::vector<Sample> samples;
    for (const Rect& sticker : outline.stickers) {
        Sample sample = sample_colour(image, shrunk(sticker, 0.75));
        const Point centre = sticker.centre();
        // A sticker that is left transparent is meant to show a white page.
        if (sample.is_hidden() &&
            image.contains(static_cast<int>(centre.x), static_cast<int>(centre.y))) {
            sample = {to_rgb(white_ink)};
        }
        samples.push_back(sample);
    }
    return {decode(samples, {.drawn = true}), outline.stickers};
}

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
    std::vector<Outline> outlines = outlines_through(seed, map);
    if (std::any_of(outlines.begin(), outlines.end(),
                    [&](const Outline& o) { return o.size != outlines[0].size; })) {
        const int size = size_by_marks(image, outlines[0]);
        std::erase_if(outlines, [&](const Outline& outline) { return outline.size != size; });
    }
    NetScan best = no_net();
    for (std::size_t i = 0; i < std::min(outlines.size(), most_outlines) && !best.scan.is_sure();
         ++i) {
        if (NetScan net = read_outline(image, outlines[i]); merit(net) > merit(best)) {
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
    const auto is_clear = [](const NetScan& net) {
        return net.scan.is_sure() || net.scan.status == ScanStatus::Illegal;
    };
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
