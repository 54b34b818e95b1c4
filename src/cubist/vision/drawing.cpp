#include "cubist/vision/drawing.hpp"

#include "cubist/vision/colour.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::vision {
namespace {

constexpr int glyph_width = 3;
constexpr int glyph_height = 5;
constexpr std::string_view glyph_names = "0123456789URFDLBWGYO?";
constexpr std::array<std::string_view, glyph_height> glyph_rows{
    "### .#. ### ### #.# ### ### ### ### ### #.# ##. ### ##. #.. ##. #.# .## #.# .#. ##.",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# #.# #.. #.# #.. #.# #.# #.. #.# #.# ..#",
    "#.# .#. ### .## ### ### ### ..# ### ### #.# ##. ##. #.# #.. ##. ### #.# .#. #.# .#.",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# #.# #.# #.. #.# #.. #.# ### #.# .#. #.# ...",
    "### ### ### ### ..# ### ### .#. ### ### ### #.# #.. ##. ### ##. #.# .## .#. .#. .#."};

/// Paints the pixels between two corners whose centres `covers` accepts.
template <class Covers>
void paint(Image& image, Point low, Point high, Pixel colour, Covers covers) {
    const auto within = [](double value, int limit) {
        return static_cast<int>(std::lround(std::clamp<double>(value, 0, limit)));
    };
    for (int y = within(low.y, image.height()); y < within(high.y, image.height()); ++y) {
        for (int x = within(low.x, image.width()); x < within(high.x, image.width()); ++x) {
            if (covers(Point{x + 0.5, y + 0.5})) {
                image(x, y) = colour;
            }
        }
    }
}

} // namespace

void fill_rect(Image& image, const Rect& rect, Pixel colour) {
    paint(image, rect.corners()[0], rect.corners()[2], colour, [](Point) { return true; });
}

void fill_disc(Image& image, Point centre, double radius, Pixel colour) {
    draw_line(image, centre, centre, 2 * radius, colour);
}

void draw_line(Image& image, Point from, Point to, double thickness, Pixel colour) {
    const double radius = thickness / 2;
    const Point along = to - from;
    const double squared_length = std::max(along.x * along.x + along.y * along.y, 1e-9);
    const Point low{std::min(from.x, to.x) - radius - 1, std::min(from.y, to.y) - radius - 1};
    const Point high{std::max(from.x, to.x) + radius + 1, std::max(from.y, to.y) + radius + 1};
    paint(image, low, high, colour, [&](Point pixel) {
        const Point offset = pixel - from;
        const double share = (offset.x * along.x + offset.y * along.y) / squared_length;
        const Point away = offset - std::clamp(share, 0.0, 1.0) * along;
        return away.x * away.x + away.y * away.y <= radius * radius;
    });
}

void draw_outline(Image& image, const Quad& quad, double thickness, Pixel colour) {
    for (int i = 0; i < 4; ++i) {
        draw_line(image, quad[i], quad[(i + 1) % 4], thickness, colour);
    }
}

void draw_label(Image& image, Point centre, double height, std::string_view text) {
    const double dot = std::max(1.0, std::round(height / (glyph_height + 2)));
    const double width = dot * static_cast<double>(text.size() * (glyph_width + 1) + 1);
    const Rect box{std::round(centre.x - width / 2), std::round(centre.y - height / 2), width,
                   dot * (glyph_height + 2)};
    fill_rect(image, box, black_ink);
    double left = box.x + dot;
    for (const char character : text) {
        const std::size_t glyph = glyph_names.find(character);
        for (int i = 0; glyph != std::string_view::npos && i < glyph_width * glyph_height; ++i) {
            const int row = i / glyph_width;
            const int column = i % glyph_width;
            if (glyph_rows[row][glyph * (glyph_width + 1) + column] == '#') {
                fill_rect(image, {left + column * dot, box.y + (row + 1) * dot, dot, dot},
                          white_ink);
            }
        }
        left += dot * (glyph_width + 1);
    }
}

void mark_sticker(Image& image, Point centre, double radius, char letter, bool doubtful) {
    if (doubtful) {
        fill_disc(image, centre, 1.6 * radius + 1, warning_ink);
    }
    fill_disc(image, centre, 1.15 * radius + 1, black_ink);
    fill_disc(image, centre, radius, usual_colour(letter));
}

} // namespace cubist::vision
