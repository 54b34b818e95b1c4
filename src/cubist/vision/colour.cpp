#include "cubist/vision/colour.hpp"

#include "cubist/cube/scheme.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::vision {
namespace {

// The constants of IEC 61966-2-1 (sRGB) and CIE 15 (CIELAB). XYZ is relative to the white point.
constexpr float lab_knee = 6.0F / 29;

float linear(float encoded) {
    const float v = encoded / 255;
    return v <= 0.04045F ? v / 12.92F : std::pow((v + 0.055F) / 1.055F, 2.4F);
}

float encoded(float light) {
    const float v = std::clamp(light, 0.0F, 1.0F);
    return 255 * (v <= 0.0031308F ? 12.92F * v : 1.055F * std::pow(v, 1 / 2.4F) - 0.055F);
}

float compressed(float t) {
    return t > lab_knee * lab_knee * lab_knee ? std::cbrt(t)
                                              : t / (3 * lab_knee * lab_knee) + 4.0F / 29;
}

float expanded(float t) {
    return t > lab_knee ? t * t * t : 3 * lab_knee * lab_knee * (t - 4.0F / 29);
}

std::ptrdiff_t colour_number(char letter) {
    return std::find(colour_letters.begin(), colour_letters.end(), letter) - colour_letters.begin();
}

} // namespace

Rgb to_rgb(Pixel pixel) {
    return {static_cast<float>(pixel.r), static_cast<float>(pixel.g), static_cast<float>(pixel.b)};
}

Rgb to_rgb(Lab colour) {
    const float middle = (colour.l + 16) / 116;
    const float x = 0.95047F * expanded(middle + colour.a / 500);
    const float y = expanded(middle);
    const float z = 1.08883F * expanded(middle - colour.b / 200);
    return {encoded(3.2404542F * x - 1.5371385F * y - 0.4985314F * z),
            encoded(-0.9692660F * x + 1.8760108F * y + 0.0415560F * z),
            encoded(0.0556434F * x - 0.2040259F * y + 1.0572252F * z)};
}

Lab to_lab(Rgb colour) {
    const float r = linear(colour.r);
    const float g = linear(colour.g);
    const float b = linear(colour.b);
    const float x = compressed((0.4124564F * r + 0.3575761F * g + 0.1804375F * b) / 0.95047F);
    const float y = compressed(0.2126729F * r + 0.7151522F * g + 0.0721750F * b);
    const float z = compressed((0.0193339F * r + 0.1191920F * g + 0.9503041F * b) / 1.08883F);
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

Pixel to_pixel(Rgb colour) {
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0F, 255.0F)));
    };
    return {byte(colour.r), byte(colour.g), byte(colour.b)};
}

Pixel usual_colour(char letter) {
    constexpr std::array<Pixel, 7> colours{{{255, 255, 255},
                                            {200, 20, 35},
                                            {0, 165, 70},
                                            {255, 225, 0},
                                            {255, 120, 0},
                                            {0, 75, 200},
                                            {128, 128, 128}}};
    return colours[colour_number(letter)];
}

std::string_view colour_name(char letter) {
    constexpr std::array names{"white", "red", "green", "yellow", "orange", "blue", "unknown"};
    return names[colour_number(letter)];
}

} // namespace cubist::vision
