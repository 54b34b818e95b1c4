#include "cubist/render/plan.hpp"

#include "cubist/render/plan_arrows.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cubist::render {
namespace {

/// Lengths are in faces, from the middle of the top face.
class PlanFrame {
public:
    static constexpr float side_depth = 0.15F;
    static constexpr float border = 0.018F;

    explicit PlanFrame(const Rectangle& place)
        : middle_(place.middle()),
          face_(std::min(place.width, place.height) / (1 + 2 * (side_depth + blank))) {}

    /// The side of a face, in pixels.
    float face() const { return face_; }

    /// Where a point near the back side goes when that is turned to `side`.
    ScreenPoint point(int side, float x, float y) const {
        for (int turn = 0; turn < side; ++turn) {
            x = -std::exchange(y, x);
        }
        return {middle_.x + face_ * x, middle_.y + face_ * y};
    }

    Rectangle box(int side, const Rectangle& at_back) const {
        const ScreenPoint a = point(side, at_back.x, at_back.y);
        const ScreenPoint b = point(side, at_back.x + at_back.width, at_back.y + at_back.height);
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
    }

private:
    static constexpr float blank = 0.07F;

    ScreenPoint middle_;
    float face_;
};

/// A corner's arrows end a little outwards and an edge's inwards, so that an arrow along a side
/// passes clear of the head of one that crosses the face.
ScreenPoint arrow_end(const PlanFrame& frame, int size, RimPlace place) {
    const float depth = place.is_corner() ? (size == 2 ? 0.5F : 0.42F) : 0.56F;
    const float across = place.is_corner() ? depth : place.along + 0.5F;
    return frame.point(place.side, across / size - 0.5F, depth / size - 0.5F);
}

/// The shaft, and then each head as a small triangle that the pen fills.
std::vector<std::vector<ScreenPoint>> arrow_strokes(ScreenPoint from, ScreenPoint to, bool is_swap,
                                                    float head) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const ScreenPoint step{(to.x - from.x) / length, (to.y - from.y) / length};
    const auto at = [&](float along, float aside) {
        return ScreenPoint{from.x + along * step.x - aside * step.y,
                           from.y + along * step.y + aside * step.x};
    };
    const auto triangle = [&](float tip, float base) {
        return std::vector{at(tip, 0), at(base, 0.42F * head), at(base, -0.42F * head), at(tip, 0)};
    };
    // Arrows of a cycle stop short of each other.
    const float gap = is_swap ? 0 : 0.5F * head;
    std::vector<std::vector<ScreenPoint>> paths{{at(gap, 0), at(length - gap, 0)},
                                                triangle(length - gap, length - gap - head)};
    if (is_swap) {
        paths.push_back(triangle(0, head));
    }
    return paths;
}

/// Corners and edges differ in colour, since their arrows cross. A white border shows on any
/// sticker.
void draw_plan_arrows(Drawing& drawing, const PlanFrame& frame, const Facelets& cube) {
    const float unit = frame.face();
    for (const PlanArrow& arrow : plan_arrows(cube)) {
        const auto paths =
            arrow_strokes(arrow_end(frame, cube.size(), arrow.from),
                          arrow_end(frame, cube.size(), arrow.to), arrow.is_swap, 0.07F * unit);
        for (const auto& [width, colour] : {std::pair{0.05F, Colour{255, 255, 255}},
                                            {0.028F, arrow.from.is_corner() ? plastic : accent}}) {
            for (const std::vector<ScreenPoint>& stroke : paths) {
                drawing.emplace_back(Line{stroke, width * unit, colour});
            }
        }
    }
}

} // namespace

void draw_plan(Drawing& drawing, const Facelets& cube, const Rectangle& place, const Look& look) {
    constexpr float depth = PlanFrame::side_depth;
    const Facelets colours = with_colour_letters(cube);
    const int size = cube.size();
    const PlanFrame frame(place);
    const float cell = 1.0F / size;
    // Seams and corners are finer on a big cube, whose stickers are smaller.
    const float fine = std::min(1.0F, 3.0F / size) * frame.face();
    const float seam = PlanFrame::border * fine * 0.7F;

    for (const int side : {0, 1}) {
        const Rectangle plate = frame.box(side, {-0.5F, -0.5F - depth, 1, 1 + 2 * depth});
        drawing.emplace_back(Box{plate.grown(seam), 0.05F * fine, plastic});
    }
    const auto draw_sticker = [&](const Rectangle& room, char symbol) {
        const Rectangle sticker = room.grown(-seam);
        const Colour colour = look.palette.colour_of(symbol);
        drawing.emplace_back(Box{sticker, 0.03F * fine, colour});
        if (look.letters) {
            drawing.emplace_back(Text{sticker.middle(),
                                      0.7F * std::min(sticker.width, sticker.height),
                                      {look.palette.letter_of(symbol)},
                                      ink_on(colour)});
        }
    };
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            draw_sticker(frame.box(0, {column * cell - 0.5F, row * cell - 0.5F, cell, cell}),
                         colours.at(Face::U, row, column));
        }
    }
    for (int side = 0; side < 4; ++side) {
        for (int along = 0; along < size; ++along) {
            // A wider seam marks the fold.
            draw_sticker(frame.box(side, {along * cell - 0.5F, -0.5F - depth, cell,
                                          depth - PlanFrame::border}),
                         colours[rim_sticker(size, side, along)]);
        }
    }
    draw_plan_arrows(drawing, frame, colours);
}

} // namespace cubist::render
