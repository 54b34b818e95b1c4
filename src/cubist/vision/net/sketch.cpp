#include "cubist/vision/net/sketch.hpp"

#include "cubist/vision/bounds.hpp"
#include "cubist/vision/face/homography.hpp"
#include "cubist/vision/net/marks.hpp"
#include "cubist/vision/net/proportions.hpp"
#include "cubist/vision/net/stripes.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace cubist::vision {
namespace {

/// In levels: how far a sticker may be from the others of its colour.
constexpr float sticker_reach = 60;
constexpr double most_misfit = 0.09;
/// A cube with a greater share of odd stickers shows single ones, which no other size would fit.
constexpr double well_scrambled = 0.7;

Rect shrunk(const Rect& rect, double share) {
    return {rect.x + rect.width * (1 - share) / 2, rect.y + rect.height * (1 - share) / 2,
            rect.width * share, rect.height * share};
}

bool has_borders(const Outline& outline) {
    return outline.size * outline.stickers[0].width <= 0.97 * face_box(outline, 0).width;
}

/// An outline of the wrong size may make up for that with borders that the picture lacks.
bool shows_borders(const Image& image, const Sketch& sketch) {
    const std::vector<Rect>& stickers = sketch.outline.stickers;
    int twins = 0;
    int parted = 0;
    for (int i = 1; i < std::ssize(stickers); ++i) {
        const Rgb colour = sketch.samples[i].colour;
        if (i % sketch.outline.size == 0 ||
            distance(colour, sketch.samples[i - 1].colour) > sticker_reach) {
            continue;
        }
        const Point step = stickers[i].centre() - stickers[i - 1].centre();
        const Point middle = stickers[i].centre() - 0.5 * step;
        const auto is_border = [&](double offset) {
            const Point at = middle + offset / finder::norm(step) * step;
            return is_within(image, at) &&
                   distance(to_rgb(image(static_cast<int>(at.x), static_cast<int>(at.y))), colour) >
                       sticker_reach / 2;
        };
        // In pixels: an outline may be a little off.
        constexpr std::array offsets{-2.0, -1.0, 0.0, 1.0, 2.0};
        ++twins;
        parted += std::any_of(offsets.begin(), offsets.end(), is_border) ? 1 : 0;
    }
    // Stickers in the borders' own colour are never parted.
    return has_borders(sketch.outline) && 3 * parted >= twins;
}

/// How much of a narrow strip down a face, `at` 0..1 of the way across, is not in the face's
/// colour.
double ink_at(const Image& image, const Rect& face, Pixel colour, double at) {
    constexpr int lines = 16;
    const auto left = static_cast<int>(face.x + (at - 0.06) * face.width);
    const auto right = static_cast<int>(face.x + (at + 0.06) * face.width);
    double ink = 0;
    for (int line = 0; line < lines; ++line) {
        const auto y = static_cast<int>(face.y + (line + 0.5) / lines * face.height);
        for (int x = left; x <= right && image.contains(x, y); ++x) {
            const Pixel pixel = image(x, y);
            ink += std::abs(pixel.r - colour.r) + std::abs(pixel.g - colour.g) +
                   std::abs(pixel.b - colour.b);
        }
    }
    return ink / (lines * (right - left + 1));
}

/// Faces of one colour and without borders fit both sizes. Faint lines or letters tell them apart,
/// since they repeat after a half or a third of a face. Without any, it is a 3x3x3.
int size_by_marks(const Image& image, const Outline& outline) {
    const int per_face = outline.size * outline.size;
    double against_two = 0;
    double against_three = 0;
    for (int first = 0; first < 6 * per_face; first += per_face) {
        const Rect face = face_box(outline, first / per_face);
        const Pixel colour = to_pixel(sample_colour(image, face).colour);
        std::array<double, 6> ink{};
        for (int sixth = 1; sixth < 6; ++sixth) {
            ink[sixth] = ink_at(image, face, colour, sixth / 6.0);
        }
        against_two += std::abs(ink[1] - ink[4]) + std::abs(ink[2] - ink[5]);
        against_three += std::abs(ink[1] - ink[3]) + std::abs(ink[3] - ink[5]);
    }
    return against_three > 2 * against_two + 12 ? 2 : 3;
}

/// Six times, it takes out a face's worth of the commonest colour.
double misfit_of(const std::vector<Sample>& samples) {
    std::vector<Rgb> left;
    for (const Sample& sample : samples) {
        if (!sample.is_hidden()) {
            left.push_back(sample.colour);
        }
    }
    std::size_t taken = 0;
    for (int colour = 0; colour < 6 && !left.empty(); ++colour) {
        std::vector<float> crowding(left.size());
        for (std::size_t i = 0; i < left.size(); ++i) {
            for (const Rgb other : left) {
                crowding[i] += std::max(0.0F, sticker_reach - distance(left[i], other));
            }
        }
        const Rgb centre =
            left[std::max_element(crowding.begin(), crowding.end()) - crowding.begin()];
        std::sort(left.begin(), left.end(),
                  [&](Rgb a, Rgb b) { return distance(a, centre) > distance(b, centre); });
        for (std::size_t n = 0; n < samples.size() / 6 && !left.empty() &&
                                distance(left.back(), centre) < sticker_reach;
             ++n) {
            left.pop_back();
            ++taken;
        }
        // More of the very same colour is no second colour.
        std::erase_if(left, [&](Rgb other) { return distance(other, centre) < sticker_reach / 4; });
    }
    return 1 - static_cast<double>(taken) / static_cast<double>(samples.size());
}

/// The share of the stickers that differ from the first of their face.
double mixture(const Sketch& sketch) {
    const std::vector<Sample>& samples = sketch.samples;
    const std::size_t per_face = samples.size() / 6;
    double odd = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        odd +=
            distance(samples[i].colour, samples[i - i % per_face].colour) > sticker_reach ? 1 : 0;
    }
    return odd / static_cast<double>(samples.size());
}

bool looks_solved(const Sketch& sketch) { return mixture(sketch) == 0; }

int likelier_size(const Image& image, const Sketch& best, const Sketch& other) {
    if (other.misfit > 0.05) {
        return best.outline.size;
    }
    // The wrong size can pass over a few odd stickers or misplace them, but not invent them.
    if (looks_solved(best) != looks_solved(other)) {
        return (looks_solved(best) ? other : best).outline.size;
    }
    if (looks_solved(best)) {
        return size_by_marks(image, best.outline);
    }
    const bool is_two = best.outline.size == 2;
    return (is_two ? best : other).outline.area > (is_two ? other : best).outline.area ? 2 : 3;
}

Sample sample_sticker(const Image& image, const Rect& sticker) {
    const Sample sample = sample_colour(image, shrunk(sticker, 0.75));
    const Point centre = sticker.centre();
    // A sticker that is left transparent is meant to show a white page.
    const bool is_transparent = sample.is_hidden() && image.contains(static_cast<int>(centre.x),
                                                                     static_cast<int>(centre.y));
    return is_transparent ? Sample{{255, 255, 255}} : sample;
}

/// The colour at the brightness of another, as far as uneven light could explain the difference.
Rgb lit_like(Rgb colour, Rgb other) {
    constexpr float most_shading = 1.5F;
    const float gain =
        std::clamp((other.r + other.g + other.b + 1) / (colour.r + colour.g + colour.b + 1),
                   1 / most_shading, most_shading);
    return {gain * colour.r, gain * colour.g, gain * colour.b};
}

/// A scrambled cube with its colours in equal counts is no accident. Anything less must also stand
/// clear on an even background, or some stickers of a photographed face could pass for a net.
bool is_convincing(const Image& image, Medium medium, const Sketch& sketch) {
    if (sketch.misfit > most_misfit) {
        return false;
    }
    if (sketch.misfit == 0 && is_scrambled(sketch)) {
        return true;
    }
    std::vector<Rgb> blanks;
    blanks.reserve(sketch.outline.blanks.size());
    for (const Rect& blank : sketch.outline.blanks) {
        blanks.push_back(sample_sticker(image, blank).colour);
    }
    // A photo's background may be shaded. But if each face of the net could be one sticker of a
    // real cube, its white stickers must not pass for a shaded background.
    const bool is_photo = medium == Medium::Photo;
    const bool allows_shade = is_photo && (has_borders(sketch.outline) || is_scrambled(sketch));
    return std::any_of(blanks.begin(), blanks.end(), [&](Rgb page) {
        const auto is_page = [&](Rgb colour) {
            return distance(page, allows_shade ? lit_like(colour, page) : colour) <
                   sticker_reach / 3;
        };
        // One colour may be the page's, as white often is, but not two.
        const auto unseen =
            std::count_if(sketch.samples.begin(), sketch.samples.end(), [&](const Sample& sample) {
                const Rgb colour = is_photo ? lit_like(sample.colour, page) : sample.colour;
                return distance(page, colour) < 2 * sticker_reach / 3;
            });
        return std::count_if(blanks.begin(), blanks.end(), is_page) >= 5 &&
               unseen <= std::ssize(sketch.samples) / 6 + 1;
    });
}

/// Whether a solved 2x2x2 is only a way to cut up faces that nothing divides in two.
bool is_undivided(const Image& image, const Sketch& sketch) {
    const Outline& outline = sketch.outline;
    return outline.size == 2 && !has_borders(outline) && looks_solved(sketch) &&
           size_by_marks(image, outline) == 3;
}

/// The same faces, each of one colour, as those of a 3x3x3.
Sketch in_thirds(const Image& image, const Sketch& solved) {
    Sketch sketch{{3, {}, solved.outline.area, solved.outline.blanks}, {}, solved.misfit};
    for (int face = 0; face < 6; ++face) {
        const Rect box = face_box(solved.outline, face);
        for (int row = 0; row < 3; ++row) {
            for (int column = 0; column < 3; ++column) {
                sketch.outline.stickers.push_back({box.x + column * box.width / 3,
                                                   box.y + row * box.height / 3, box.width / 3,
                                                   box.height / 3});
                sketch.samples.push_back(sample_sticker(image, sketch.outline.stickers.back()));
            }
        }
    }
    return sketch;
}

/// The least misfit first.
std::vector<Sketch> convincing_sketches(const Image& image, Medium medium,
                                        const std::vector<Outline>& outlines) {
    std::vector<Sketch> sketches;
    for (const Outline& outline : outlines) {
        const auto is_perfect = [&](const Sketch& sketch) {
            return sketch.outline.size == outline.size && sketch.misfit == 0;
        };
        if (std::any_of(sketches.begin(), sketches.end(), is_perfect)) {
            continue;
        }
        Sketch sketch{outline, {}};
        for (const Rect& sticker : outline.stickers) {
            sketch.samples.push_back(sample_sticker(image, sticker));
        }
        sketch.misfit = misfit_of(sketch.samples);
        if (is_convincing(image, medium, sketch)) {
            sketches.push_back(std::move(sketch));
        }
    }
    std::stable_sort(sketches.begin(), sketches.end(),
                     [](const Sketch& a, const Sketch& b) { return a.misfit < b.misfit; });
    return sketches;
}

/// Whether the stickers lie in equal squares of one colour, as if they were a smaller cube's.
bool is_in_blocks(const Sketch& sketch) {
    const int size = sketch.outline.size;
    for (int side = 2; side <= size; ++side) {
        bool are_even = size % side == 0;
        for (int i = 0; are_even && i < std::ssize(sketch.samples); ++i) {
            const int first = i - i % side - i / size % side * size;
            are_even =
                distance(sketch.samples[i].colour, sketch.samples[first].colour) < sticker_reach;
        }
        if (are_even) {
            return true;
        }
    }
    return false;
}

/// The same faces, cut into another number of stickers. Each keeps the way up that the outline
/// gives it.
Sketch cut_anew(const Image& image, const Sketch& rough, int size) {
    Sketch sketch{{size, {}, rough.outline.area, rough.outline.blanks}, {}, rough.misfit};
    sketch.is_cut_anew = true;
    const int old_size = rough.outline.size;
    for (int face = 0; face < 6; ++face) {
        const Rect box = face_box(rough.outline, face);
        const Rect* old = &rough.outline.stickers[face * old_size * old_size];
        const double shrink = 1.0 * old_size / size;
        const Point across = shrink * (old[1].centre() - old[0].centre());
        const Point down = shrink * (old[old_size].centre() - old[0].centre());
        const Point half{box.width / size / 2, box.height / size / 2};
        const Point first = box.centre() - (size - 1) / 2.0 * (across + down) - half;
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column) {
                const Point corner = first + column * across + row * down;
                sketch.outline.stickers.push_back({corner.x, corner.y, 2 * half.x, 2 * half.y});
                sketch.samples.push_back(sample_sticker(image, sketch.outline.stickers.back()));
            }
        }
    }
    return sketch;
}

/// Without borders, the blocks of a nearly solved cube fit several sizes roughly. This is the size
/// that faint lines or letters show, or else the blocks' proportions, if it is not the sketch's.
std::optional<int> truer_size(const Image& image, const Sketch& sketch) {
    const Outline& outline = sketch.outline;
    if ((mixture(sketch) > well_scrambled && outline.size > 3) || shows_borders(image, sketch)) {
        return std::nullopt;
    }
    for (int size = big_nets.largest; size >= big_nets.smallest; --size) {
        if (has_marks_of_size(image, outline, size)) {
            return size == outline.size ? std::nullopt : std::optional(size);
        }
    }
    // If the finer cut only gives blocks of one colour, a few edges were measured wrongly.
    const std::optional<int> size = size_by_proportions(image, outline);
    return size && !is_in_blocks(cut_anew(image, sketch, *size)) ? size : std::nullopt;
}

} // namespace

float distance(Rgb a, Rgb b) {
    return std::sqrt((a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) +
                     (a.b - b.b) * (a.b - b.b));
}

bool is_scrambled(const Sketch& sketch) { return mixture(sketch) > 0.3; }

bool is_hard_to_size(const Image& image, const Sketch& sketch) {
    return mixture(sketch) <= well_scrambled && !shows_borders(image, sketch);
}

bool may_have_another_size(const Image& image, Medium medium, const Sketch& sketch) {
    // In pixels: on a smaller face, a quarter and two sevenths are less than two apart.
    constexpr double least_face = 54;
    const Outline& outline = sketch.outline;
    if (mixture(sketch) > well_scrambled) {
        return false;
    }
    if (has_unread_stripes(image, sketch)) {
        return true;
    }
    if (sketch.is_sized_by_marks || shows_borders(image, sketch)) {
        return false;
    }
    // In a photo the outline is rough, and may miss a bigger cube's letters by half their spacing.
    if (medium == Medium::Photo && outline.size <= 3 && has_marks_in_corners(image, outline)) {
        return true;
    }
    const Rect face = face_box(outline, 0);
    return (outline.size > 3 && std::min(face.width, face.height) < least_face) ||
           fits_another_size(image, outline);
}

std::vector<Sketch> sketch_outlines(const Image& image, Medium medium,
                                    const std::vector<Outline>& outlines) {
    std::vector<Sketch> sketches = convincing_sketches(image, medium, outlines);
    const auto other = std::find_if(sketches.begin(), sketches.end(), [&](const Sketch& sketch) {
        return sketch.outline.size != sketches[0].outline.size;
    });
    if (other != sketches.end()) {
        const int size = likelier_size(image, sketches[0], *other);
        std::erase_if(sketches, [&](const Sketch& sketch) { return sketch.outline.size != size; });
    }
    for (Sketch& sketch : sketches) {
        if (const std::optional<int> size = truer_size(image, sketch)) {
            sketch = cut_anew(image, sketch, *size);
            sketch.is_sized_by_marks = is_in_blocks(sketch);
        } else if (is_undivided(image, sketch)) {
            sketch = in_thirds(image, sketch);
        }
    }
    return sketches;
}

std::vector<Sketch> sketch_big_outlines(const Image& image, Medium medium,
                                        const std::vector<Outline>& outlines) {
    std::vector<Sketch> kept;
    for (Sketch& sketch : convincing_sketches(image, medium, outlines)) {
        const auto has_its_size = [&](const Sketch& other) {
            return other.outline.size == sketch.outline.size;
        };
        if (const std::optional<int> size = truer_size(image, sketch)) {
            sketch = cut_anew(image, sketch, *size);
        }
        sketch.is_sized_by_marks = is_in_blocks(sketch);
        if (sketch.outline.size >= big_nets.smallest &&
            std::none_of(kept.begin(), kept.end(), has_its_size) &&
            (!sketch.is_sized_by_marks ||
             has_marks_of_size(image, sketch.outline, sketch.outline.size))) {
            kept.push_back(std::move(sketch));
        }
    }
    return kept;
}

} // namespace cubist::vision
