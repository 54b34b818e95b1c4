#pragma once

#include "cubist/vision/image.hpp"

#include <algorithm>
#include <vector>

namespace cubist::vision::finder {

/// A picture at several scales, each half the last. It must not outlive the picture.
class Pyramid {
public:
    /// The first level has at most this many pixels along its longer side.
    static constexpr int longest_side = 1400;

    /// The picture must not be empty.
    explicit Pyramid(const Image& image);

    const Image& original() const { return image_; }
    int levels() const { return static_cast<int>(reduced_.size()) + (first_scale_ == 1 ? 1 : 0); }
    const Image& level(int number) const;
    /// The picture's pixels along one pixel of a level.
    int scale(int number) const { return first_scale_ << number; }
    /// The coarsest level at which a length in the picture keeps that many pixels, else the first.
    int level_keeping(double pixels, double length) const;
    /// The value, 0..255, that all but the brightest hundredth of the picture stay below.
    int brightness() const { return brightness_; }
    /// Contrast is a difference over the level plus this, so that noise in shadows is not an edge.
    int shadow() const { return 8 + brightness_ / 5; }

private:
    const Image& image_;
    int first_scale_;
    std::vector<Image> reduced_;
    int brightness_ = 0;
};

} // namespace cubist::vision::finder
