#include "cubist/vision/net/marks.hpp"

#include "cubist/vision/sample.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace cubist::vision {
namespace {

/// In levels, at the mean over a sticker. Fainter waves are the noise of a JPEG or a camera.
constexpr double faintest_mark = 0.5;
/// Marks in only some places are a smaller cube's, so each place needs this share of the mean.
constexpr double least_mark_share = 0.25;
/// In levels: two stickers that differ by more have two colours, whose edge would pass for a line.
constexpr float most_ink_of_a_twin = 60;
/// In levels: a blurred letter has more, and a photo's noise less.
constexpr float least_letter_ink = 50;

using Wave = std::complex<double>;

float ink_between(Rgb a, Rgb b) {
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
}

/// The first harmonic, across a strip, of whatever is not in the given colour. A line and a letter
/// both give one, and an even shade gives none.
Wave wave_across(const Image& image, const Rect& strip, Rgb colour) {
    constexpr int lines = 3;
    Wave wave;
    Wave of_even_ink;
    double total = 0;
    double columns = 0;
    for (int x = static_cast<int>(std::lround(strip.x)); x + 0.5 < strip.x + strip.width; ++x) {
        double ink = 0;
        for (int line = 0; line < lines; ++line) {
            const auto y = static_cast<int>(strip.y + (line + 0.5) / lines * strip.height);
            ink += image.contains(x, y) ? ink_between(to_rgb(image(x, y)), colour) / lines : 0;
        }
        const Wave phase =
            std::polar(1.0, 2 * std::numbers::pi * (x + 0.5 - strip.x) / strip.width);
        wave += ink * phase;
        of_even_ink += phase;
        total += ink;
        ++columns;
    }
    return columns == 0 ? Wave{} : (wave - total / columns * of_even_ink) / columns;
}

/// The waves between each column and the next. Those near the odd borders between rows are kept
/// apart from those near the even ones, since a smaller cube's letters lie on only one kind.
class Waves {
public:
    explicit Waves(int size) : by_column_(2 * (size - 1)), by_row_(size) {}

    /// The strip runs from the middle of one sticker to that of the next, so that the faces' own
    /// outlines count for nothing.
    void add(const Image& image, const Rect& sticker, int row, int column, Rgb colour) {
        for (const int half : {0, 1}) {
            const Rect strip{sticker.centre().x, sticker.y + (1 + half) * sticker.height / 4,
                             sticker.width, sticker.height / 4};
            const Wave wave = wave_across(image, strip, colour);
            for (Sum* sum : {&all_, &by_column_[2 * column + (row + half) % 2], &by_row_[row]}) {
                *sum = {sum->wave + wave, sum->count + 1};
            }
        }
    }

    Wave mean_wave() const { return all_.wave / (all_.count + 1); }

    bool are_everywhere() const {
        const Wave mean = mean_wave();
        const auto has_its_share = [&](const Sum& sum) {
            return (sum.wave / mean).real() >= least_mark_share * sum.count;
        };
        return std::abs(mean) > faintest_mark &&
               std::all_of(by_column_.begin(), by_column_.end(), has_its_share) &&
               std::all_of(by_row_.begin(), by_row_.end(), has_its_share);
    }

private:
    struct Sum {
        Wave wave;
        double count = 0;
    };

    Sum all_;
    std::vector<Sum> by_column_;
    /// The corners of a smaller cube's round stickers reach every column, but not every row.
    std::vector<Sum> by_row_;
};

bool has_ink(const Image& image, const Rect& patch, Rgb colour) {
    for (int y = static_cast<int>(patch.y); y < patch.y + patch.height; ++y) {
        for (int x = static_cast<int>(patch.x); x < patch.x + patch.width; ++x) {
            if (image.contains(x, y) &&
                ink_between(to_rgb(image(x, y)), colour) > least_letter_ink) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

bool has_marks_in_corners(const Image& image, const Outline& outline) {
    // Shares of a sticker. The patches hold the middles of its quarters and of its outer ninths.
    constexpr double patch_side = 0.18;
    constexpr double inset = 0.12;
    constexpr Rect patch_starts{inset, inset, 1 - 2 * inset - patch_side,
                                1 - 2 * inset - patch_side};
    const auto is_marked = [&](const Rect& sticker) {
        const Rgb colour = sample_colour(image, sticker).colour;
        const Quad starts = patch_starts.corners();
        return std::all_of(starts.begin(), starts.end(), [&](Point start) {
            return has_ink(image,
                           {sticker.x + start.x * sticker.width,
                            sticker.y + start.y * sticker.height, patch_side * sticker.width,
                            patch_side * sticker.height},
                           colour);
        });
    };
    return 2 * std::count_if(outline.stickers.begin(), outline.stickers.end(), is_marked) >
           std::ssize(outline.stickers);
}

bool has_marks_of_size(const Image& image, const Outline& outline, int size) {
    Waves waves(size);
    for (int line = 0; line < 6 * size; ++line) {
        // Most nets have no marks, which two faces are enough to show.
        if (line == 2 * size && std::abs(waves.mean_wave()) < faintest_mark / 2) {
            return false;
        }
        const Rect face = face_box(outline, line / size);
        const int row = line % size;
        Rect sticker{face.x, face.y + row * face.height / size, face.width / size,
                     face.height / size};
        Rgb colour = sample_colour(image, sticker).colour;
        for (int column = 0; column + 1 < size; ++column) {
            const Rect next{sticker.x + sticker.width, sticker.y, sticker.width, sticker.height};
            const Rgb next_colour = sample_colour(image, next).colour;
            if (ink_between(colour, next_colour) < most_ink_of_a_twin) {
                waves.add(image, sticker, row, column, colour);
            }
            sticker = next;
            colour = next_colour;
        }
    }
    return waves.are_everywhere();
}

} // namespace cubist::vision
