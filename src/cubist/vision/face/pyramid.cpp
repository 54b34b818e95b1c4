#include "cubist/vision/face/pyramid.hpp"

#include <array>
#include <cmath>

namespace cubist::vision::finder {
namespace {

/// The last level has at least this many pixels along its shorter side.
constexpr int shortest_side = 24;

/// Most of the work is by twos, which the compiler can do in vectors.
Image halved(const Image& image) {
    Image result(image.width() / 2, image.height() / 2);
    const int width = result.width();
    for (int y = 0; y < result.height(); ++y) {
        const auto* upper = reinterpret_cast<const std::uint8_t*>(&image(0, 2 * y));
        const auto* lower = reinterpret_cast<const std::uint8_t*>(&image(0, 2 * y + 1));
        auto* means = reinterpret_cast<std::uint8_t*>(&result(0, y));
        for (int x = 0; x < width; ++x) {
            for (int i = 8 * x; i < 8 * x + 4; ++i) {
                means[i - 4 * x] = (upper[i] + upper[i + 4] + lower[i] + lower[i + 4] + 2) / 4;
            }
        }
    }
    return result;
}

Image reduced(const Image& image, int factor) {
    Image result(std::max(1, image.width() / factor), std::max(1, image.height() / factor));
    const int columns = std::min(factor, image.width());
    const int rows = std::min(factor, image.height());
    const double share = 1.0 / (rows * columns);
    std::vector<std::uint32_t> sums(4 * static_cast<std::size_t>(image.width()));
    for (int y = 0; y < result.height(); ++y) {
        std::fill(sums.begin(), sums.end(), 0);
        for (int row = 0; row < rows; ++row) {
            const auto* bytes = reinterpret_cast<const std::uint8_t*>(&image(0, factor * y + row));
            std::transform(sums.begin(), sums.end(), bytes, sums.begin(), std::plus());
        }
        for (int x = 0; x < result.width(); ++x) {
            std::array<std::uint32_t, 4> sum{};
            for (int column = factor * x; column < factor * x + columns; ++column) {
                std::transform(sum.begin(), sum.end(), &sums[4 * column], sum.begin(), std::plus());
            }
            const auto mean = [&](int c) {
                return static_cast<std::uint8_t>(share * sum[c] + 0.499);
            };
            result(x, y) = {mean(0), mean(1), mean(2), mean(3)};
        }
    }
    return result;
}

int brightness_of(const Image& image) {
    std::array<std::size_t, 256> counts{};
    for (const Pixel pixel : image.pixels()) {
        ++counts[std::max({pixel.r, pixel.g, pixel.b})];
    }
    int level = 255;
    for (std::size_t brighter = counts[level]; 100 * brighter < image.pixels().size();) {
        brighter += counts[--level];
    }
    return level;
}

} // namespace

Pyramid::Pyramid(const Image& image)
    : image_(image),
      first_scale_((std::max(image.width(), image.height()) - 1) / longest_side + 1) {
    if (first_scale_ > 1) {
        reduced_.push_back(reduced(image, first_scale_));
    }
    const auto last = [&]() -> const Image& { return level(levels() - 1); };
    while (std::min(last().width(), last().height()) >= 2 * shortest_side) {
        reduced_.push_back(halved(last()));
    }
    brightness_ = brightness_of(level(std::max(0, levels() - 2)));
}

int Pyramid::level_keeping(double pixels, double length) const {
    return std::clamp(std::ilogb(length / first_scale_ / pixels), 0, levels() - 1);
}

const Image& Pyramid::level(int number) const {
    if (first_scale_ > 1) {
        return reduced_[number];
    }
    return number == 0 ? image_ : reduced_[number - 1];
}

} // namespace cubist::vision::finder
