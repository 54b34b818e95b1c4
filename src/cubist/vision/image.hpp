#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cubist::vision {

/// An sRGB colour. Alpha is not premultiplied.
struct Pixel {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Pixel&) const = default;
};

/// Rows of pixels from the top, with no padding, as a browser's canvas holds them.
class Image {
public:
    static constexpr std::int64_t most_pixels = 120'000'000;

    Image() = default;
    /// Throws `LimitExceeded` beyond `most_pixels`, and `InvalidArgument` for a negative side.
    Image(int width, int height, Pixel fill = {});

    int width() const { return width_; }
    int height() const { return height_; }
    bool empty() const { return pixels_.empty(); }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width_ && y < height_; }

    /// Unchecked.
    Pixel& operator()(int x, int y) { return pixels_[offset(x, y)]; }
    const Pixel& operator()(int x, int y) const { return pixels_[offset(x, y)]; }
    std::span<Pixel> pixels() { return pixels_; }
    std::span<const Pixel> pixels() const { return pixels_; }

    bool operator==(const Image&) const = default;

private:
    std::size_t offset(int x, int y) const { return static_cast<std::size_t>(y) * width_ + x; }

    int width_ = 0;
    int height_ = 0;
    std::vector<Pixel> pixels_;
};

/// Throws what `Image` would for these sides, without spending the memory.
void check_image_size(std::int64_t width, std::int64_t height);

} // namespace cubist::vision
