#include "cubist/robot/scene.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cubist::robot {
namespace {

using vision::Rgb;

constexpr double usual_width = 480;
constexpr double least_patch_side = 4;
constexpr Rgb cast{1.0F, 0.92F, 0.76F};

/// As a camera sees stickers, with red and orange closer than on a screen.
Rgb sticker_colour(char letter) {
    switch (letter) {
    case 'W': return {232, 232, 228};
    case 'R': return {205, 42, 44};
    case 'G': return {42, 172, 84};
    case 'Y': return {228, 214, 52};
    case 'O': return {238, 108, 40};
    default: return {36, 84, 205};
    }
}

struct Area {
    int place;
    vision::Rect rect;

    double squared_distance(vision::Point point) const {
        const double x = std::max({rect.x - point.x, point.x - rect.x - rect.width, 0.0});
        const double y = std::max({rect.y - point.y, point.y - rect.y - rect.height, 0.0});
        return x * x + y * y;
    }
};

struct Surrounding {
    int place = 0;
    /// To the nearest patch, which is on `place`, and to the nearest on any other.
    double own = std::numeric_limits<double>::max();
    double other = own;
};

Surrounding surrounding_of(vision::Point point, const std::vector<Area>& areas) {
    Surrounding near;
    for (const Area& area : areas) {
        const double distance = area.squared_distance(point);
        if (area.place != near.place) {
            near.other = std::min(near.other, std::max(distance, near.own));
        }
        if (distance < near.own) {
            near.own = distance;
            near.place = area.place;
        }
    }
    return {near.place, std::sqrt(near.own), std::sqrt(near.other)};
}

} // namespace

Scene::Scene(const Optics& optics) {
    std::vector<Area> areas;
    double scale = usual_width / optics.width;
    for (const auto& [name, rects] : optics.patches) {
        for (const vision::Rect& rect : rects) {
            areas.push_back({place_index(optics.size, name), rect});
            scale = std::max(scale, least_patch_side / std::min(rect.width, rect.height));
        }
    }
    scale = std::min(scale, 1.0);
    width_ = std::max(1, static_cast<int>(std::lround(optics.width * scale)));
    height_ = std::max(1, static_cast<int>(std::lround(optics.height * scale)));

    const double reach = 0.25 * std::min(optics.width, optics.height) /
                         std::sqrt(static_cast<double>(optics.patches.size()));
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            const double across = (x + 0.5) / width_;
            const double down = (y + 0.5) / height_;
            const auto [place, own, other] =
                surrounding_of({across * optics.width, down * optics.height}, areas);
            const bool on_sticker = own * scale < 1 || (own < reach && other - own > reach / 3);
            const int around = own < 1.8 * reach ? plastic : background;
            const double from_lamp = std::pow(across - 0.25, 2) + std::pow(down - 0.2, 2);
            spots_.push_back(
                {on_sticker ? place : around, static_cast<float>(1 / (1 + 1.2 * from_lamp))});
        }
    }
}

vision::Image Scene::photograph(const Facelets& cube, float exposure, Random& random) const {
    // Each sticker is a little unlike the others, and the lamp flickers.
    const auto about = [&](float spread) {
        return 1 + spread * (static_cast<float>(random() % 2001) / 1000 - 1);
    };
    exposure *= about(0.03F);
    std::array<Rgb, background + 1> surfaces{};
    for (int place = 0; place < cube.count(); ++place) {
        surfaces[place] = sticker_colour(cube[place]);
    }
    surfaces[plastic] = {18, 18, 20};
    surfaces[background] = {84, 86, 92};
    for (Rgb& colour : surfaces) {
        colour = {colour.r * cast.r * exposure * about(0.03F),
                  colour.g * cast.g * exposure * about(0.03F),
                  colour.b * cast.b * exposure * about(0.03F)};
    }

    vision::Image picture(width_, height_);
    auto spot = spots_.begin();
    for (vision::Pixel& pixel : picture.pixels()) {
        std::uint64_t bits = random();
        const auto channel = [&](float value) {
            // The difference of two draws, from -15 to 15 and mostly small.
            const int noise = static_cast<int>(bits & 15) - static_cast<int>(bits >> 4 & 15);
            bits >>= 8;
            return static_cast<std::uint8_t>(
                std::clamp(static_cast<int>(value * spot->light) + noise, 0, 255));
        };
        const Rgb& colour = surfaces[spot->surface];
        pixel = {channel(colour.r), channel(colour.g), channel(colour.b)};
        ++spot;
    }
    return picture;
}

} // namespace cubist::robot
