#include "support/distortions.hpp"

#include "cubist/media/image_file.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cubist::testing {
namespace {

using vision::Image;
using vision::Pixel;

/// A weighted mean of pixels.
class Blend {
public:
    void add(Pixel pixel, float weight) {
        const float cover = weight * pixel.a;
        sum_ = {sum_.r + cover * pixel.r, sum_.g + cover * pixel.g, sum_.b + cover * pixel.b};
        cover_ += cover;
        weight_ += weight;
    }

    Pixel mean() const {
        const float share = cover_ > 0 ? 1 / cover_ : 0;
        const auto rounded = [](float value) { return static_cast<std::uint8_t>(value + 0.499F); };
        return {rounded(sum_.r * share), rounded(sum_.g * share), rounded(sum_.b * share),
                rounded(cover_ / weight_)};
    }

private:
    vision::Rgb sum_;
    float cover_ = 0;
    float weight_ = 0;
};

/// Filters the rows to a new width and writes them as columns, so two calls do both directions.
template <class Kernel>
Image filter_rows(const Image& image, int width, double reach, Kernel kernel) {
    Image result(image.height(), width);
    std::vector<std::pair<int, float>> taps;
    for (int x = 0; x < width; ++x) {
        const double centre = (x + 0.5) * image.width() / width - 0.5;
        taps.clear();
        for (int from = std::ceil(centre - reach); from <= centre + reach; ++from) {
            taps.emplace_back(std::clamp(from, 0, image.width() - 1), kernel(from - centre));
        }
        for (int y = 0; y < image.height(); ++y) {
            Blend blend;
            for (const auto& [from, weight] : taps) {
                blend.add(image(from, y), weight);
            }
            result(y, x) = blend.mean();
        }
    }
    return result;
}

Pixel between_pixels(const Image& image, double x, double y, Pixel background) {
    const int left = std::floor(x);
    const int top = std::floor(y);
    Blend blend;
    for (const int row : {top, top + 1}) {
        for (const int column : {left, left + 1}) {
            blend.add(image.contains(column, row) ? image(column, row) : background,
                      (1 - std::abs(x - column)) * (1 - std::abs(y - row)));
        }
    }
    return blend.mean();
}

std::uint8_t clipped(double level) {
    return static_cast<int>(std::clamp(level + 0.499, 0.0, 255.0));
}

} // namespace

double uniform(Random& random, double least, double most) {
    return least + (most - least) * 0x1p-53 * static_cast<double>(random() >> 11);
}

Image turned(const Image& image, int turns) {
    if (turns % 4 == 0) {
        return image;
    }
    Image result(image.height(), image.width());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            result(image.height() - 1 - y, x) = image(x, y);
        }
    }
    return turned(result, turns - 1);
}

Image rotated(const Image& image, double degrees, Pixel background) {
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    Image result(std::lround(std::abs(cosine) * image.width() + std::abs(sine) * image.height()),
                 std::lround(std::abs(sine) * image.width() + std::abs(cosine) * image.height()));
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; x < result.width(); ++x) {
            const double right = x - (result.width() - 1) / 2.0;
            const double down = y - (result.height() - 1) / 2.0;
            result(x, y) = between_pixels(
                image, cosine * right + sine * down + (image.width() - 1) / 2.0,
                cosine * down - sine * right + (image.height() - 1) / 2.0, background);
        }
    }
    return result;
}

Image photographed(const Image& page, const Snapshot& snapshot, Random& random) {
    const double cosine = std::cos(snapshot.tilt * std::numbers::pi / 180);
    const double sine = std::sin(snapshot.tilt * std::numbers::pi / 180);
    const double room = 1.08 / (1 - std::abs(snapshot.lean_across) - std::abs(snapshot.lean_down));
    Image photo(
        std::lround(room * (std::abs(cosine) * page.width() + std::abs(sine) * page.height())),
        std::lround(room * (std::abs(sine) * page.width() + std::abs(cosine) * page.height())));
    const double lamp_x = uniform(random) < 0.5 ? 0 : 1;
    const double lamp_y = uniform(random);
    for (int y = 0; y < photo.height(); ++y) {
        for (int x = 0; x < photo.width(); ++x) {
            const double right = x - photo.width() / 2.0;
            const double down = y - photo.height() / 2.0;
            const double u = cosine * right + sine * down;
            const double v = cosine * down - sine * right;
            const double nearness = std::max(0.05, 1 - 2 * u * snapshot.lean_across / page.width() -
                                                       2 * v * snapshot.lean_down / page.height());
            const double grain = 18 * std::sin(x / 9.0 + 2 * std::sin(y / 40.0));
            const Pixel desk{clipped(150 + grain), clipped(105 + grain), clipped(70 + grain / 2)};
            const Pixel seen = between_pixels(page, u / nearness + page.width() / 2.0,
                                              v / nearness + page.height() / 2.0, desk);
            const double light = 0.92 * (1 - snapshot.shade *
                                                 std::hypot(1.0 * x / photo.width() - lamp_x,
                                                            1.0 * y / photo.height() - lamp_y) /
                                                 std::numbers::sqrt2);
            // No ink is quite black, and what was transparent is printed white.
            const auto lit = [&](int level) {
                return clipped(light * (255 - 0.88 * (255 - level) * seen.a / 255));
            };
            photo(x, y) = {lit(seen.r), lit(seen.g), lit(seen.b)};
        }
    }
    photo = snapshot.blur > 0 ? blurred(photo, snapshot.blur) : photo;
    return recompressed(noisy(std::move(photo), snapshot.noise, random), 85);
}

Snapshot random_snapshot(Random& random, double cell) {
    return {uniform(random, -180, 180),
            uniform(random, -0.15, 0.15),
            uniform(random, -0.12, 0.12),
            uniform(random, 0, 0.6),
            uniform(random, 0.3, 0.07 * cell + 0.3),
            uniform(random, 0, 6)};
}

Image scaled(const Image& image, double factor) {
    const double reach = std::max(1.0, 1 / factor);
    const auto tent = [&](double offset) { return 1 - std::abs(offset) / reach; };
    const Image columns = filter_rows(image, std::lround(factor * image.width()), reach, tent);
    return filter_rows(columns, std::lround(factor * image.height()), reach, tent);
}

Image tinted(Image image, vision::Rgb gains) {
    for (Pixel& pixel : image.pixels()) {
        pixel = {clipped(gains.r * pixel.r), clipped(gains.g * pixel.g), clipped(gains.b * pixel.b),
                 pixel.a};
    }
    return image;
}

Image blurred(const Image& image, double sigma) {
    const auto bell = [&](double offset) {
        return std::exp(-offset * offset / (2 * sigma * sigma));
    };
    const Image columns = filter_rows(image, image.width(), 3 * sigma, bell);
    return filter_rows(columns, image.height(), 3 * sigma, bell);
}

Image noisy(Image image, double sigma, Random& random) {
    for (Pixel& pixel : image.pixels()) {
        std::uint64_t bits = random();
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
            // The difference of two random bytes has a standard deviation of 104.5.
            const int noise = static_cast<int>(bits & 255) - static_cast<int>(bits >> 8 & 255);
            *channel = clipped(*channel + sigma / 104.5 * noise);
            bits >>= 16;
        }
    }
    return image;
}

Image recompressed(const Image& image, int quality) {
    return media::decode_image(media::encode_jpeg(image, quality));
}

bool same_but_for_names(const Facelets& a, const Facelets& b) {
    for (int i = 0; i < a.count() && a.count() == b.count(); ++i) {
        if (a.str().find(a[i]) != b.str().find(b[i])) {
            return false;
        }
    }
    return a.count() == b.count();
}

bool same_in_any_grip(const Facelets& a, const Facelets& b) {
    for (const std::string top : {"", "x", "x2", "x'", "z", "z'"}) {
        for (const char* front : {"", " y", " y2", " y'"}) {
            if (same_but_for_names(a.after(parse_algorithm(top + front)), b)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace cubist::testing
