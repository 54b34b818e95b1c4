#include "cubist/vision/big/grids.hpp"

#include "cubist/vision/big/block.hpp"
#include "cubist/vision/big/likeness.hpp"
#include "cubist/vision/big/seams.hpp"
#include "cubist/vision/face/quality.hpp"
#include "cubist/vision/sizes.hpp"

namespace cubist::vision::big {
namespace {

using finder::Grid;
using finder::Place;
using finder::Pyramid;
using finder::Square;

/// Of the outer rows, in inner ones, from the most even make of cube to the least.
constexpr double least_outer_width = 0.95;
constexpr double most_outer_width = 1.7;
/// A junction's hole is found within an eighth of a cell, so an outline is divided in these steps.
constexpr std::array divided_outer_widths{1.0, 1.15, 1.3, 1.5};

Rect box_of(const finder::Lattice& lattice, finder::Square square) {
    const auto [first, last] = Block::of(square);
    const Point low = first.point() - Point{lattice.border(first, 1), lattice.border(first, 3)};
    const Point high = last.point() + Point{lattice.border(last, 0), lattice.border(last, 2)};
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

/// Holes speak only for a face whose outline was found first: a grown one may have a row of the
/// next face, which has holes too.
enum class Origin { Grown, Divided };

/// A face with equal inner rows, and outer rows of one width, from the cell at (0, 0).
class EvenFace {
public:
    EvenFace(const Pyramid& pyramid, const Quad& outline, int size, double outer_width)
        : pyramid_(&pyramid), square_{{}, size},
          lattice_(pyramid, view_of(outline, size, outer_width)) {
        set_outer_width(outer_width);
    }

    /// How many of the junctions on a diagonal have a hole, or lie after a clear sticker, 0..1.
    float signs_of_seams() {
        float signs = 0;
        for (int i = 0; i + 1 < square_.size; ++i) {
            lattice_.examine({i, i});
            signs += has_hole_after(*pyramid_, lattice_, {i, i}) ? 1 : lattice_.likeness({i, i});
        }
        return signs / static_cast<float>(square_.size - 1);
    }

    float holes() const { return share_of_holes(*pyramid_, lattice_, square_.size); }

    Grid fitted_grid(Origin origin) {
        for (int round = 0; round < 2; ++round) {
            examine_all(lattice_, square_);
            lattice_.fit();
            fit_outer_width();
        }
        const float holed = holes();
        if (holed > 0) {
            lattice_.excuse_seams(square_);
        }
        lattice_.fit();
        const Rect outline = box_of(lattice_, square_);
        Grid grid{square_.size, outline.corners(), lattice_.view().tile_at(outline.centre())};
        std::transform(grid.corners.begin(), grid.corners.end(), grid.corners.begin(),
                       lattice_.view());
        grid.outer_width = outer_width();
        grid.quality =
            quality_as_face(*pyramid_, lattice_, grid, origin == Origin::Divided ? holed : 0);
        return grid;
    }

private:
    static finder::Homography view_of(const Quad& outline, int size, double outer_width) {
        const double cell = 1 / (size + 2 * (outer_width - 1));
        const double first = (outer_width - 0.5) * cell;
        return finder::Homography(outline) *
               finder::Homography(finder::Tile{{first, first}, {cell, 0}, {0, cell}});
    }

    double outer_width() const { return width_of(lattice_, {}, 0); }

    void set_outer_width(double width) {
        const double by = std::clamp(width, least_outer_width, most_outer_width) - outer_width();
        for (int side = 0; side < 4; ++side) {
            lattice_.widen(Block::of(square_).edge(side)[0], side, by);
        }
    }

    void fit_outer_width() {
        std::vector<double> excesses;
        for (int side = 0; side < 4; ++side) {
            add_excesses(lattice_, Block::of(square_), side, excesses);
        }
        set_outer_width(outer_width() + median_of(excesses));
    }

    const Pyramid* pyramid_;
    Square square_;
    finder::Lattice lattice_;
};

/// How the rows of a square that was grown compare with those of a real face.
struct Proportions {
    Proportions(const finder::Lattice& lattice, Square square) {
        for (const int side : {0, 2}) {
            std::vector<double> widths(square.size);
            for (int i = 0; i < square.size; ++i) {
                widths[i] = width_of(lattice, square.place(i * (square.size + 1)), side);
            }
            const auto [least, most] = std::minmax_element(widths.begin() + 1, widths.end() - 1);
            outer_width += (widths.front() + widths.back()) / (*least + *most) / 2;
            unevenness += std::log(*most / *least) + std::abs(std::log(widths[0] / widths.back()));
        }
    }

    double outer_width = 0;
    /// 0 if the inner rows are equal, and the outer ones too.
    double unevenness = 0;
};

/// The best squares of a size in or around the block: one, or two if they are about as good.
std::vector<Square> likely_squares(const finder::Lattice& lattice, Block block, int size) {
    constexpr double cost_of_unevenness = 0.2;
    constexpr double close_merit = 0.1;
    std::vector<std::pair<double, Square>> ranked;
    const auto [top, bottom] = std::minmax({block.first.row, block.last.row + 1 - size});
    const auto [left, right] = std::minmax({block.first.column, block.last.column + 1 - size});
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            const Square square{{column, row}, size};
            ranked.emplace_back(fullness(lattice, square) -
                                    cost_of_unevenness * Proportions(lattice, square).unevenness,
                                square);
        }
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](auto& a, auto& b) { return a.first > b.first; });
    if (ranked.size() > 1 && ranked[1].first > ranked[0].first - close_merit) {
        return {ranked[0].second, ranked[1].second};
    }
    return {ranked[0].second};
}

Grid grid_on(const Pyramid& pyramid, const finder::Lattice& lattice, Square square) {
    Quad outline = box_of(lattice, square).corners();
    std::transform(outline.begin(), outline.end(), outline.begin(), lattice.view());
    const double outer_width =
        std::clamp(Proportions(lattice, square).outer_width, least_outer_width, most_outer_width);
    return EvenFace(pyramid, outline, square.size, outer_width).fitted_grid(Origin::Grown);
}

} // namespace

bool Patchwork::is_wall() const { return std::min(columns, rows) >= longest_block; }

Patchwork grow_patchwork(const Pyramid& pyramid, const finder::Tile& seed) {
    finder::Lattice lattice(pyramid, seed);
    lattice.examine({});
    lattice.fit();
    if (lattice.likeness({}) < sticker_row) {
        return {seed};
    }
    const Block block = grown_block(lattice);
    Patchwork patchwork{lattice.view().tile_at(0.5 * (block.first.point() + block.last.point())),
                        block.columns(), block.rows()};
    // A block may have grown a row onto the background at either end, or stopped one short.
    const auto [shorter, longer] = std::minmax({block.columns(), block.rows()});
    for (int size = std::max(smallest_big_size, shorter - 2);
         size <= std::min({Puzzle::largest, shorter + 1, longer}) && !patchwork.is_wall(); ++size) {
        for (const Square square : likely_squares(lattice, block, size)) {
            patchwork.grids.push_back(grid_on(pyramid, lattice, square));
        }
    }
    return patchwork;
}

std::vector<Grid> grids_dividing(const Pyramid& pyramid, const Quad& outline) {
    std::vector<Grid> grids;
    for (int size = smallest_big_size; size <= Puzzle::largest; ++size) {
        std::optional<EvenFace> best;
        float most = holed_share;
        for (const double width : divided_outer_widths) {
            EvenFace face(pyramid, outline, size, width);
            if (const float signs = face.signs_of_seams(); signs > most) {
                most = signs;
                best = std::move(face);
            }
        }
        if (best) {
            grids.push_back(best->fitted_grid(Origin::Divided));
        }
    }
    return grids;
}

bool has_holes_of_a_big_face(const Pyramid& pyramid, const Quad& outline) {
    for (int size = smallest_big_size; size <= Puzzle::largest; ++size) {
        for (const double width : divided_outer_widths) {
            if (EvenFace(pyramid, outline, size, width).holes() > 0) {
                return true;
            }
        }
    }
    return false;
}

} // namespace cubist::vision::big
