#include "cubist/vision/net/alignment.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cubist::vision {
namespace {

// In sides of a sticker, beyond the pixel that any edge may be off.
constexpr double exact_edge = 0.12;
constexpr double stray_edge = 0.25;

/// How far the blob's edges are from those of the stickers that it touches.
Point edge_misses(const Rect& blob, const std::vector<Rect>& touched) {
    Point low = touched[0].corners()[0];
    Point high = low;
    for (const Rect& sticker : touched) {
        low = {std::min(low.x, sticker.x), std::min(low.y, sticker.y)};
        high = {std::max(high.x, sticker.x + sticker.width),
                std::max(high.y, sticker.y + sticker.height)};
    }
    const Point first = blob.corners()[0] - low;
    const Point last = blob.corners()[2] - high;
    return {std::max(std::abs(first.x), std::abs(last.x)),
            std::max(std::abs(first.y), std::abs(last.y))};
}

} // namespace

Alignment alignment_of(const Sketch& sketch, const BlobMap& map) {
    constexpr double untouched = std::numeric_limits<double>::infinity();
    const std::vector<Rect>& stickers = sketch.outline.stickers;
    std::vector<double> errors(stickers.size(), untouched);
    double missed = 0;
    double touches = 0;
    for (const Blob& blob : map.blobs()) {
        std::vector<Rect> touched;
        std::vector<double*> their_errors;
        for (std::size_t i = 0; i < stickers.size(); ++i) {
            if (map.touches(blob, stickers[i])) {
                touched.push_back(stickers[i]);
                their_errors.push_back(&errors[i]);
            }
        }
        if (touched.empty()) {
            continue;
        }
        const Point miss = edge_misses(blob.box, touched);
        for (double* error : their_errors) {
            *error = std::min(*error, std::max((miss.x - 1) / touched[0].width,
                                               (miss.y - 1) / touched[0].height));
            missed += (miss.x + miss.y) / 2;
            ++touches;
        }
    }
    // A sticker in the colour of the background has no blob, and says nothing either way.
    std::erase(errors, untouched);
    const auto share_within = [&](double limit) {
        return static_cast<double>(std::count_if(errors.begin(), errors.end(),
                                                 [&](double error) { return error < limit; })) /
               static_cast<double>(std::max<std::size_t>(errors.size(), 1));
    };
    return {share_within(exact_edge), 1 - share_within(stray_edge),
            missed / std::max(touches, 1.0)};
}

} // namespace cubist::vision
