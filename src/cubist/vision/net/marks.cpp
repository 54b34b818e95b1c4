#include "cubist/vision/net/marks.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace cubist::vision {
namespace {

/// In levels, at the mean over a sticker. Fainter waves are the noise of a JPEG or a camera.
constexpr double faintest_mark = 0.5;
/// Marks on every other line are those of a smaller cube, so all columns must have this share of
/// the mean's.
constexpr double least_share = 0.4;

/// The first harmonic, across a sticker's cell, of whatever is not in the sticker's colour. A line
/// on its border and a letter in its middle both give one, and an even shade gives none.
std::complex<double> wave_across(const Image& image, const Rect& cell, Rgb colour) {
    constexpr int lines = 6;
    std::vector<std::pair<double, double>> columns;
    double mean = 0;
    for (int x = static_cast<int>(std::lround(cell.x)); x + 0.5 < cell.x + cell.width; ++x) {
        double ink = 0;
        for (int line = 0; line < lines; ++line) {
            const auto y = static_cast<int>(cell.y + (line + 2.5) / (lines + 4) * cell.height);
            if (image.contains(x, y)) {
                const Rgb seen = to_rgb(image(x, y));
                ink += std::abs(seen.r - colour.r) + std::abs(seen.g - colour.g) +
                       std::abs(seen.b - colour.b);
            }
        }
        columns.emplace_back(2 * std::numbers::pi * (x + 0.5 - cell.x) / cell.width, ink / lines);
        mean += (ink / lines - mean) / static_cast<double>(columns.size());
    }
    std::complex<double> wave;
    for (const auto& [angle, ink] : columns) {
        wave += (ink - mean) / static_cast<double>(columns.size()) * std::polar(1.0, angle);
    }
    return wave;
}

} // namespace

bool marks_each_sticker(const Image& image, const Sketch& sketch) {
    const int size = sketch.outline.size;
    // Each strip runs from the middle of a sticker to the middle of the next, so that the faces'
    // own outlines count for nothing.
    std::vector<std::complex<double>> waves(size - 1);
    for (int i = 0; i < std::ssize(sketch.samples); ++i) {
        const Rect face = face_box(sketch.outline, i / (size * size));
        const Rect& sticker = sketch.outline.stickers[i];
        const double pitch = (face.width - sticker.width) / (size - 1);
        const auto column = static_cast<int>(std::lround((sticker.x - face.x) / pitch));
        if (column >= 0 && column + 1 < size) {
            const Rect strip{sticker.centre().x, sticker.y, pitch, sticker.height};
            waves[column] += wave_across(image, strip, sketch.samples[i].colour) / (6.0 * size);
        }
    }
    std::complex<double> mean;
    for (const std::complex<double> wave : waves) {
        mean += wave / (size - 1.0);
    }
    return std::abs(mean) > faintest_mark &&
           std::all_of(waves.begin(), waves.end(), [&](std::complex<double> wave) {
               return (wave / mean).real() > least_share;
           });
}

} // namespace cubist::vision
