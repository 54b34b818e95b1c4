#include "cubist/vision/net/reading.hpp"

#include "cubist/vision/decoder.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace cubist::vision {
namespace {

/// The first look at a picture visits about this many pixels, and the last at most this many.
constexpr double first_visits = 60'000;
constexpr double most_visits = 4'000'000;
constexpr std::size_t most_decoded = 2;
/// A straightened page is cropped to its net, so fewer seeds are lost on other things.
constexpr std::size_t seeds_anywhere = 24;
constexpr std::size_t seeds_on_a_page = 6;
/// A big net's many like stickers make the best seeds, and clutter is slow to rule out as one.
constexpr int seeds_of_big_nets = 3;
/// A photographed page with fewer blobs is mostly one face of a cube, which is slow to rule out.
constexpr std::size_t fewest_big_blobs = 30;

/// The order in which results are preferred.
int merit(const NetReading& reading) {
    constexpr std::array order{ScanStatus::Incomplete, ScanStatus::Unsure, ScanStatus::Illegal,
                               ScanStatus::Ambiguous, ScanStatus::Sure};
    return static_cast<int>(std::find(order.begin(), order.end(), reading.net.scan.status) -
                            order.begin());
}

NetReading decode_sketch(const Image& image, const Sketch& sketch, Medium medium,
                         const BlobMap& map) {
    const Alignment alignment = alignment_of(sketch, map);
    // Straightening can be a little off, so it is trusted less than the rows of a drawing.
    const bool is_misplaced =
        alignment.is_astray() || (medium == Medium::Photo && !alignment.is_exact());
    // A legal and well scrambled cube is no accident, unless it is the corners of a larger one.
    const bool may_prove_itself = sketch.misfit == 0 && is_scrambled(sketch) &&
                                  (sketch.outline.size == 3 || !alignment.is_astray());
    if ((is_misplaced && !may_prove_itself) || may_have_another_size(image, medium, sketch)) {
        return {.seems_a_net = true};
    }
    NetReading reading{{decode(sketch.samples, {.drawn = true}), sketch.outline.stickers},
                       alignment,
                       true,
                       sketch.misfit == 0};
    const Scan& scan = reading.net.scan;
    if (is_misplaced && !scan.is_sure()) {
        return {.seems_a_net = true};
    }
    // With much in doubt, it is likelier to be something else than a net.
    if (scan.status == ScanStatus::Unsure && 4 * scan.doubtful.size() > sketch.samples.size()) {
        return {};
    }
    for (const Rect& sticker : reading.net.stickers) {
        reading.net.outlines.push_back(sticker.corners());
    }
    return reading;
}

NetReading read_sketch(const Image& image, const Sketch& sketch, Medium medium,
                       const BlobMap& map) {
    NetReading reading = decode_sketch(image, sketch, medium, map);
    reading.is_hard_to_size = is_hard_to_size(image, sketch);
    // The proportions of a rough outline suggest any size.
    reading.measured_sizes[sketch.outline.size] =
        sketch.is_cut_anew && alignment_of(sketch, map).is_exact();
    return reading;
}

NetReading read_small_net(const Image& image, Medium medium, const Blob& seed, const BlobMap& map) {
    const std::vector<Sketch> sketches =
        sketch_outlines(image, medium, outlines_through(seed, map, small_nets));
    NetReading best;
    for (std::size_t i = 0; i < std::min(sketches.size(), most_decoded) && !best.net.scan.is_sure();
         ++i) {
        best = choose_reading({std::move(best), read_sketch(image, sketches[i], medium, map)});
    }
    return best;
}

/// Whether the colours alone show that this is a small net, so that no big one need be sought.
bool is_plainly_small(const NetReading& reading) {
    // In pixels: more than rounding explains. A big cube's wide turns leave blocks that a small
    // net's stickers nearly fit.
    constexpr double most_miss = 1;
    const Facelets& colours = reading.net.scan.colours;
    return reading.is_final() && reading.alignment.miss < most_miss && !colours.is_solved();
}

/// `best` is what the seed gave as part of a small net.
NetReading read_big_net(const Image& image, Medium medium, const Blob& seed, const BlobMap& map,
                        NetReading best) {
    for (const Sketch& sketch :
         sketch_big_outlines(image, medium, outlines_through(seed, map, big_nets))) {
        NetReading big = read_sketch(image, sketch, medium, map);
        if (!big.is_final() || !best.is_final()) {
            best = better_reading(std::move(best), std::move(big));
        } else if (sketch.is_sized_by_marks || big.alignment.miss < best.alignment.miss) {
            best = std::move(big);
        }
    }
    return best;
}

} // namespace

bool NetReading::is_final() const {
    // Uneven light can change the count of a colour, but can hardly twist a piece.
    const bool is_clearly_illegal = net.scan.status == ScanStatus::Illegal && has_equal_counts;
    return alignment.is_exact() &&
           (net.scan.is_sure() || net.scan.status == ScanStatus::Ambiguous || is_clearly_illegal);
}

bool NetReading::is_size_disputed() const {
    for (int size = small_nets.smallest; size <= big_nets.largest && is_hard_to_size; ++size) {
        // A divisor is only a coarser view of the same net.
        if (measured_sizes[size] && net.scan.colours.size() % size != 0) {
            return true;
        }
    }
    return false;
}

bool NetReading::covers(Point point) const {
    return std::any_of(net.stickers.begin(), net.stickers.end(), [&](const Rect& sticker) {
        const Point offset = sticker.centre() - point;
        return std::abs(offset.x) < sticker.width && std::abs(offset.y) < sticker.height;
    });
}

// Most nets are large, so the picture is looked at coarsely first.
NetReading read_upright_net(const Image& image, Medium medium) {
    const auto stride_for = [&](double visits) {
        return static_cast<int>(
            std::ceil(std::sqrt(static_cast<double>(image.pixels().size()) / visits)));
    };
    std::vector<NetReading> readings;
    const auto is_clear = [](const NetReading& reading) { return reading.net.scan.is_sure(); };
    for (int stride = stride_for(first_visits); stride > 0;) {
        const BlobMap map(image, stride);
        const auto earlier = std::ssize(readings);
        const std::size_t most_seeds = medium == Medium::Photo ? seeds_on_a_page : seeds_anywhere;
        const bool may_be_big = medium == Medium::Drawing || map.blobs().size() >= fewest_big_blobs;
        int tried = 0;
        for (const Blob& seed : choose_seeds(map.blobs(), most_seeds)) {
            const auto holds_seed = [&](const NetReading& reading) {
                return reading.covers(seed.box.centre());
            };
            const auto settles_seed = [&](const NetReading& reading) {
                return is_clear(reading) && holds_seed(reading);
            };
            if (std::none_of(readings.begin(), readings.end(), settles_seed) &&
                std::count_if(readings.begin() + earlier, readings.end(), holds_seed) < 2) {
                NetReading reading = read_small_net(image, medium, seed, map);
                if (may_be_big && !is_plainly_small(reading) &&
                    (tried++ < seeds_of_big_nets || !reading.net.stickers.empty())) {
                    reading = read_big_net(image, medium, seed, map, std::move(reading));
                }
                readings.push_back(std::move(reading));
            }
        }
        const int finest = stride_for(most_visits);
        const bool is_done =
            stride == finest || std::any_of(readings.begin(), readings.end(), is_clear);
        stride = is_done ? 0 : std::max(finest, (stride + 1) / 2);
    }
    return choose_reading(readings);
}

NetReading better_reading(NetReading first, NetReading second) {
    // Clear colours in the right places outrank a legal cube from the wrong ones.
    const auto trust = [](const NetReading& reading) {
        return std::tuple(reading.alignment.is_exact() &&
                              reading.net.scan.status != ScanStatus::Unsure,
                          merit(reading), reading.alignment.exact);
    };
    first.seems_a_net = second.seems_a_net = first.seems_a_net || second.seems_a_net;
    first.measured_sizes = second.measured_sizes |= first.measured_sizes;
    return std::move(trust(second) > trust(first) ? second : first);
}

NetReading choose_reading(const std::vector<NetReading>& readings) {
    NetReading best;
    bool seems_a_net = false;
    std::vector<Candidate> cubes;
    decltype(best.measured_sizes) measured_sizes;
    for (const NetReading& reading : readings) {
        measured_sizes |= reading.measured_sizes;
        if (merit(reading) > merit(best)) {
            best = reading;
        }
        seems_a_net = seems_a_net || reading.seems_a_net;
        const Scan& scan = reading.net.scan;
        const auto is_same = [&](const Candidate& cube) { return cube.colours == scan.colours; };
        if (scan.is_sure() && std::none_of(cubes.begin(), cubes.end(), is_same)) {
            cubes.push_back({scan.colours, {}});
        }
    }
    best.seems_a_net = seems_a_net;
    best.measured_sizes = measured_sizes;
    if (Scan& scan = best.net.scan; cubes.size() > 1) {
        scan.status = ScanStatus::Ambiguous;
        scan.margin = 0;
        scan.error =
            Error(ErrorCode::AmbiguousScan, "the picture shows " + std::to_string(cubes.size()) +
                                                " different nets; crop it to one");
        scan.candidates = std::move(cubes);
    }
    return best;
}

} // namespace cubist::vision
