#include "support/drawn_nets.hpp"

#include "cubist/vision/drawing.hpp"
#include "support/distortions.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::testing {
namespace {

using namespace vision;

/// With smooth edges, as a browser draws it.
void fill_rounded(Image& image, const Rect& rect, double rounding, Pixel colour) {
    const double radius = rounding * std::min(rect.width, rect.height) / 2;
    for (int y = static_cast<int>(rect.y); y < rect.y + rect.height; ++y) {
        for (int x = static_cast<int>(rect.x); x < rect.x + rect.width && image.contains(x, y);
             ++x) {
            const double dx = std::abs(x + 0.5 - rect.centre().x) - rect.width / 2 + radius;
            const double dy = std::abs(y + 0.5 - rect.centre().y) - rect.height / 2 + radius;
            const double outside =
                (dx > 0 && dy > 0 ? std::hypot(dx, dy) : std::max(dx, dy)) - radius;
            const double cover = std::clamp(0.5 - outside, 0.0, 1.0);
            Pixel& pixel = image(x, y);
            for (const auto part : {&Pixel::r, &Pixel::g, &Pixel::b, &Pixel::a}) {
                pixel.*part = std::lround(std::lerp(pixel.*part, colour.*part, cover));
            }
        }
    }
}

void draw_sticker(Image& image, const Rect& cell, Pixel colour, const NetStyle& style) {
    const double inset = style.border * std::min(cell.width, cell.height) / 2;
    if (inset == 0 && style.rounding == 0) {
        fill_rect(image, cell, colour);
    } else {
        fill_rounded(
            image,
            {cell.x + inset, cell.y + inset, cell.width - 2 * inset, cell.height - 2 * inset},
            style.rounding, colour);
    }
    if (style.letters) {
        const double arm = (std::min(cell.width, cell.height) - 2 * inset) / 5;
        const Point middle = cell.centre();
        const Pixel ink = colour.g > 128 ? black_ink : white_ink;
        draw_line(image, middle + Point{-arm, -arm}, middle, arm / 2, ink);
        draw_line(image, middle + Point{arm, -arm}, middle, arm / 2, ink);
        draw_line(image, middle + Point{0, arm}, middle, arm / 2, ink);
    }
}

/// `net` is the box around it. All of this lies outside it.
void draw_clutter(Image& image, const Rect& net, const NetStyle& style) {
    const double cell = style.cell;
    for (int i = 0; i < 6; ++i) {
        draw_sticker(
            image,
            {net.x + (i + 0.4) * cell, net.y + net.height + 0.7 * cell, cell, cell * style.stretch},
            style.palette[i], style);
    }
    const Point corner{net.x + net.width + 4 * cell, net.y + 4 * cell};
    const std::array<Point, 3> axes{
        {{0.87 * cell, -cell / 2}, {-0.87 * cell, -cell / 2}, {0, cell}}};
    for (int i = 0; i < 27; ++i) {
        const Point a = axes[i / 9];
        const Point b = axes[(i / 9 + 1) % 3];
        const int row = i / 3 % 3;
        for (int line = 2; line < 9; ++line) {
            const Point from = corner + (i % 3 + 0.2) * a + (row + line / 10.0) * b;
            draw_line(image, from, from + 0.6 * a, cell / 6, style.palette[i * i % 7 % 6]);
        }
    }
    Random random(1);
    for (int y = 4; y + 12 < net.y; y += 18) {
        for (int x = 4; x < image.width(); x += 48) {
            fill_rect(image, {1.0 * x, 1.0 * y, uniform(random, 4, 40), uniform(random, 3, 11)},
                      style.palette[random() % 6]);
        }
    }
}

template <class Value, std::size_t count>
Value one_of(Random& random, const std::array<Value, count>& values) {
    return values[random() % count];
}

} // namespace

Image draw_net(const Facelets& colours, const NetStyle& style) {
    const int size = colours.size();
    const NetLayout layout = net_layout(size, style.shape);
    const auto along = [&](int cell) {
        const int faces = cell / size;
        return (cell + faces * style.face_gap) * style.cell;
    };
    const double gap = style.face_gap * style.cell;
    Rect net{0, 0, along(std::ssize(layout[0])) - gap,
             (along(std::ssize(layout)) - gap) * style.stretch};
    Image image(std::max(style.width, static_cast<int>(std::ceil(net.width))),
                std::max(style.height, static_cast<int>(std::ceil(net.height))), style.background);
    net.x = style.left * (image.width() - net.width);
    net.y = style.top * (image.height() - net.height);
    for (const bool is_backing : {true, false}) {
        for (int row = 0; row < std::ssize(layout); ++row) {
            for (int column = 0; column < std::ssize(layout[row]); ++column) {
                const Rect cell{net.x + along(column), net.y + along(row) * style.stretch,
                                style.cell, style.cell * style.stretch};
                const std::optional<int> facelet = layout[row][column];
                if (facelet && is_backing) {
                    fill_rect(image, cell, style.border_colour);
                } else if (facelet) {
                    draw_sticker(image, cell,
                                 style.palette[std::string_view("WRGYOB").find(colours[*facelet])],
                                 style);
                }
            }
        }
    }
    if (style.clutter) {
        draw_clutter(image, net, style);
    }
    return image;
}

bool looks_smaller(const Facelets& colours) {
    const int size = colours.size();
    for (int side = 2; side <= size; ++side) {
        bool is_in_blocks = size % side == 0;
        for (int i = 0; is_in_blocks && i < colours.count(); ++i) {
            is_in_blocks = colours[i] == colours[i - i % side - i / size % side * size];
        }
        if (is_in_blocks) {
            return true;
        }
    }
    return false;
}

NetStyle random_net_style(Random& random, int size) {
    using Palette = std::array<Pixel, 6>;
    NetStyle style;
    style.shape = random() % 3 == 0 ? NetShape::Vertical : NetShape::Horizontal;
    style.palette = one_of(random, std::array{style.palette,
                                              Palette{{{255, 255, 255},
                                                       {183, 18, 52},
                                                       {0, 155, 72},
                                                       {255, 213, 0},
                                                       {255, 88, 0},
                                                       {0, 70, 173}}},
                                              Palette{{{250, 250, 250},
                                                       {235, 85, 85},
                                                       {140, 215, 130},
                                                       {250, 240, 110},
                                                       {255, 190, 70},
                                                       {100, 160, 240}}},
                                              Palette{{{192, 192, 192},
                                                       {170, 0, 0},
                                                       {0, 150, 0},
                                                       {200, 200, 0},
                                                       {190, 0, 190},
                                                       {0, 40, 190}}},
                                              Palette{{{45, 45, 45},
                                                       {255, 120, 190},
                                                       {40, 200, 90},
                                                       {255, 230, 30},
                                                       {255, 130, 20},
                                                       {40, 120, 255}}}});
    style.background = one_of(random, std::array<Pixel, 6>{{{255, 255, 255},
                                                            {0, 0, 0, 0},
                                                            {30, 30, 36},
                                                            {225, 225, 225},
                                                            {0, 120, 140},
                                                            {255, 245, 200}}});
    style.border_colour = random() % 2 == 0 ? black_ink : style.background;
    style.cell = 40.0 / size * std::pow(5, uniform(random));
    style.stretch = one_of(random, std::array{1.0, 1.0, 1.0, 1.0, 0.85, 1.3, 2.0});
    style.border = one_of(random, std::array{0.0, 0.0, 0.04, 0.08, 0.15, 0.25, 0.45});
    style.face_gap = one_of(random, std::array{0.0, 0.0, 0.15, 0.35, 1.0});
    style.rounding = style.border > 0 ? one_of(random, std::array{0.0, 0.0, 0.4, 1.0}) : 0;
    style.letters = random() % 5 == 0;
    style.clutter = random() % 2 == 0;
    const double room = random() % 4 == 0 ? 0 : uniform(random, 1, 1.6);
    style.width = static_cast<int>(room * style.cell * (4 * size + 12));
    style.height = static_cast<int>(room * style.cell * style.stretch * (4 * size + 4));
    style.left = uniform(random);
    style.top = uniform(random);
    return style;
}

} // namespace cubist::testing
