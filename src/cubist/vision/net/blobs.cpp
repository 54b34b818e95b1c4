#include "cubist/vision/net/blobs.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cubist::vision {
namespace {

constexpr int least_chroma = 40;
constexpr int least_side = 3;
/// In levels. JPEG keeps brightness better than colour, so that is held to a tighter limit.
constexpr int most_difference = 56;
constexpr int most_luma_difference = 26;

bool is_vivid(Pixel pixel) {
    return std::max({pixel.r, pixel.g, pixel.b}) - std::min({pixel.r, pixel.g, pixel.b}) >=
               least_chroma &&
           pixel.a >= 128;
}

/// `strictness` divides the limits.
bool look_alike(Pixel a, Pixel b, int strictness = 1) {
    const int r = strictness * (a.r - b.r);
    const int g = strictness * (a.g - b.g);
    const int blue = strictness * (a.b - b.b);
    return r * r + g * g + blue * blue < most_difference * most_difference &&
           std::abs(3 * r + 6 * g + blue) < 10 * most_luma_difference && b.a >= 128;
}

} // namespace

int hue_of(Pixel pixel) {
    const double angle =
        std::atan2(std::numbers::sqrt3 * (pixel.g - pixel.b), 2 * pixel.r - pixel.g - pixel.b);
    return static_cast<int>(std::lround(angle * 6 / std::numbers::pi) + 12) % 12;
}

BlobMap::BlobMap(const Image& image, int stride)
    : image_(image), stride_(stride), columns_((image.width() + stride - 1) / stride),
      rows_((image.height() + stride - 1) / stride), numbers_(columns_ * rows_) {
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) {
            if (number_at({column, row}) == 0 && can_start_at({column, row})) {
                flood({column, row});
            }
        }
    }
}

bool BlobMap::covers(const Blob& blob, Point point) const {
    const auto column = static_cast<int>(std::floor((point.x - 0.5) / stride_ + 0.5));
    const auto row = static_cast<int>(std::floor((point.y - 0.5) / stride_ + 0.5));
    return column >= 0 && row >= 0 && column < columns_ && row < rows_ &&
           numbers_[row * columns_ + column] == blob.number;
}

bool BlobMap::touches(const Blob& blob, const Rect& sticker) const {
    if (sticker.x > blob.box.x + blob.box.width || blob.box.x > sticker.x + sticker.width ||
        sticker.y > blob.box.y + blob.box.height || blob.box.y > sticker.y + sticker.height) {
        return false;
    }
    // A letter may hide the middle.
    const auto covers_towards = [&](Point corner) {
        return covers(blob, sticker.centre() + 0.55 * (corner - sticker.centre()));
    };
    const Quad corners = sticker.corners();
    return covers(blob, sticker.centre()) ||
           std::any_of(corners.begin(), corners.end(), covers_towards);
}

// A blob takes the colour of its first pixel, which must not be a blend on an edge.
bool BlobMap::can_start_at(Place place) const {
    const int x = place.column * stride_;
    const int y = place.row * stride_;
    const Pixel colour = image_(x, y);
    const auto matches = [&](int other_x, int other_y) {
        return !image_.contains(other_x, other_y) ||
               look_alike(colour, image_(other_x, other_y), 2);
    };
    return is_vivid(colour) && matches(x + 1, y) && matches(x, y + 1) && matches(x - 1, y) &&
           matches(x, y - 1);
}

int BlobMap::run_length(Place from, Place step, Pixel colour) const {
    int x = from.column * stride_;
    int y = from.row * stride_;
    for (int length = 0; length < stride_; ++length) {
        x += step.column;
        y += step.row;
        if (!image_.contains(x, y) || !look_alike(colour, image_(x, y))) {
            return length;
        }
    }
    return stride_;
}

void BlobMap::flood(Place start) {
    Place low{start.column * stride_, start.row * stride_};
    Place high = low;
    const Pixel colour = image_(low.column, low.row);
    number_at(start) = ++last_number_;
    members_.assign(1, start);
    bool in_a_corner = false;
    for (std::size_t next = 0; next < members_.size(); ++next) {
        const Place at = members_[next];
        in_a_corner = in_a_corner || ((at.column == 0 || at.column == columns_ - 1) &&
                                      (at.row == 0 || at.row == rows_ - 1));
        for (const Place step : {Place{1, 0}, Place{0, 1}, Place{-1, 0}, Place{0, -1}}) {
            const Place to{at.column + step.column, at.row + step.row};
            const bool is_inside =
                to.column >= 0 && to.row >= 0 && to.column < columns_ && to.row < rows_;
            if (is_inside && number_at(to) == last_number_) {
                continue;
            }
            const int length = run_length(at, step, colour);
            const Place end{at.column * stride_ + length * step.column,
                            at.row * stride_ + length * step.row};
            low = {std::min(low.column, end.column), std::min(low.row, end.row)};
            high = {std::max(high.column, end.column), std::max(high.row, end.row)};
            if (length == stride_ && number_at(to) == 0) {
                number_at(to) = last_number_;
                members_.push_back(to);
            }
        }
    }
    const Rect box{1.0 * low.column, 1.0 * low.row, high.column - low.column + 1.0,
                   high.row - low.row + 1.0};
    const double filled = static_cast<double>(members_.size()) * stride_ * stride_;
    const double area = std::min(filled, box.width * box.height);
    // A cross leaves its corners empty, so what fills a corner of the picture is background.
    if (!in_a_corner && std::min(box.width, box.height) >= std::max(least_side, stride_ + 1) &&
        area > 0.3 * box.width * box.height) {
        blobs_.push_back({last_number_, box, area, hue_of(colour), colour});
    }
}

} // namespace cubist::vision
