#include "cubist/vision/big/grids.hpp"

#include "cubist/vision/big/sizes.hpp"
#include "cubist/vision/face/quality.hpp"
#include "cubist/vision/face/tones.hpp"

#include <numeric>
#include <optional>

namespace cubist::vision::big {
namespace {

using finder::Grid;
using finder::Place;
using finder::Pyramid;
using finder::Square;

/// The mean likeness from which a row is one of stickers. A wide outer row misses a rim in each
/// cell, and faint seams another, so it is low.
constexpr float sticker_row = 0.25F;
/// A face with one row of each neighbour is no longer than this. Anything longer is a wall.
constexpr int longest_patchwork = Puzzle::largest + 2;
/// Squares of one patchwork that are worth fitting.
constexpr std::size_t most_squares = 3;
/// A rim is found within a fifth of a cell of where it is sought, so these cover every make.
constexpr std::array first_outer_widths{1.1, 1.4};
/// An outline gives no second chance to find the seams, so it is divided in finer steps.
constexpr std::array divided_outer_widths{1.0, 1.15, 1.3, 1.5};
/// The share of junctions with a hole that shows a stickerless face. A 3x3x3 has holes at up to
/// four in nine of a finer grid's.
constexpr float holed_share = 0.6F;

/// The first and last cell of a rectangle.
struct Block {
    Place first;
    Place last;

    int columns() const { return last.column - first.column + 1; }
    int rows() const { return last.row - first.row + 1; }

    /// The cells just outside one side, which is numbered as in `outwards`.
    std::vector<Place> beyond(int side) const {
        const Place start = (side % 2 == 0 ? last : first).next(finder::outwards[side]);
        std::vector<Place> line(side < 2 ? rows() : columns());
        for (int i = 0; i < std::ssize(line); ++i) {
            line[i] = side < 2 ? Place{start.column, first.row + i}
                               : Place{first.column + i, start.row};
        }
        return line;
    }

    void extend(int side) {
        Place& end = side % 2 == 0 ? last : first;
        end = end.next(finder::outwards[side]);
    }
};

Block block_of(Square square) { return {square.corner, square.place(square.count() - 1)}; }

/// A cell at the picture's edge gets no benefit of the doubt, or rows would grow along it.
float examine_line(finder::Lattice& lattice, const std::vector<Place>& line) {
    float sum = 0;
    for (const Place place : line) {
        lattice.examine(place);
        sum += lattice.likeness(place, 0.3F);
    }
    return sum / static_cast<float>(line.size());
}

/// The view is fitted after each round, so that it follows the perspective.
Block grown_block(finder::Lattice& lattice) {
    Block block;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int side = 0; side < 4; ++side) {
            if ((side < 2 ? block.columns() : block.rows()) <= longest_patchwork &&
                examine_line(lattice, block.beyond(side)) > sticker_row) {
                block.extend(side);
                has_grown = true;
            }
        }
        lattice.fit();
    }
    return block;
}

/// The squares that leave out at most a row on each side of the block, or add one, the best first.
std::vector<Square> likely_squares(const finder::Lattice& lattice, Block block) {
    // A square that is a row too small lacks nothing, so it needs a handicap.
    constexpr float merit_of_a_row = 0.05F;
    std::vector<std::pair<float, Square>> ranked;
    const auto [shorter, longer] = std::minmax({block.columns(), block.rows()});
    for (int size = std::max(smallest_big_size, shorter - 1);
         size <= std::min({Puzzle::largest, shorter + 1, longer}); ++size) {
        const auto [top, bottom] = std::minmax({block.first.row, block.last.row + 1 - size});
        const auto [left, right] = std::minmax({block.first.column, block.last.column + 1 - size});
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column) {
                const Square square{{column, row}, size};
                if (const float whole = wholeness(lattice, square); whole > sticker_row) {
                    ranked.emplace_back(whole + merit_of_a_row * size, square);
                }
            }
        }
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](auto& a, auto& b) { return a.first > b.first; });
    std::vector<Square> squares(std::min(ranked.size(), most_squares));
    std::transform(ranked.begin(), ranked.begin() + std::ssize(squares), squares.begin(),
                   [](auto& entry) { return entry.second; });
    return squares;
}

bool has_hole_after(const Pyramid& pyramid, const finder::Lattice& lattice, Place place) {
    return has_hole(pyramid, lattice.view().tile_at(place.point() + Point{0.5, 0.5}));
}

/// On a stickerless cube, the seams between equal pieces may show only where four of them meet.
bool is_holed(const Pyramid& pyramid, const finder::Lattice& lattice, Square square) {
    const Square junctions{square.corner, square.size - 1};
    int spare = static_cast<int>((1 - holed_share) * junctions.count());
    for (int i = 0; i < junctions.count() && spare >= 0; ++i) {
        spare -= has_hole_after(pyramid, lattice, junctions.place(i)) ? 0 : 1;
    }
    return spare >= 0;
}

/// What it costs that the stickers go on beyond the square, as on a bigger face or a tiled wall.
/// They are measured against its own, since blur makes all of them less clear.
float spill(finder::Lattice& lattice, Square square, float whole) {
    // One more row may be the cube's next face, so the clearest costs little.
    constexpr std::array costs{0.1F, 0.4F, 0.4F, 0.4F};
    std::array<float, 4> rows{};
    for (int side = 0; side < 4; ++side) {
        rows[side] =
            finder::ramp(examine_line(lattice, block_of(square).beyond(side)) / whole, 0.35F, 0.75F);
    }
    std::sort(rows.rbegin(), rows.rend());
    return std::inner_product(rows.begin(), rows.end(), costs.begin(), 0.0F);
}

void refit(finder::Lattice& lattice, Square square) {
    examine_all(lattice, square);
    lattice.fit_outer_rows();
    lattice.fit();
}

Grid judged_grid(const Pyramid& pyramid, finder::Lattice lattice, Square square) {
    refit(lattice, square);
    if (is_holed(pyramid, lattice, square)) {
        lattice.excuse_seams(square);
        lattice.fit_outer_rows();
        lattice.fit();
    }
    const double margin = lattice.outer_width() - 0.5;
    const double side = square.size - 1 + 2 * margin;
    const Rect outline{square.corner.column - margin, square.corner.row - margin, side, side};
    Grid grid{square.size, outline.corners(), lattice.view().tile_at(outline.centre())};
    std::transform(grid.corners.begin(), grid.corners.end(), grid.corners.begin(), lattice.view());
    grid.outer_width = lattice.outer_width();
    const float whole = wholeness(lattice, square);
    grid.quality = whole * plausibility(grid) - drabness(pyramid, lattice, square);
    if (grid.quality > sticker_row) {
        grid.quality -= spill(lattice, square, whole);
    }
    return grid;
}

Grid fitted_grid(const Pyramid& pyramid, finder::Lattice lattice, Square square) {
    lattice.crop(square);
    lattice.fit();
    finder::Lattice best = lattice;
    float most = -1;
    for (const double width : first_outer_widths) {
        finder::Lattice tried = lattice;
        tried.widen_outer_rows(square, width);
        refit(tried, square);
        if (const float whole = wholeness(tried, square); whole > most) {
            most = whole;
            best = std::move(tried);
        }
    }
    return judged_grid(pyramid, std::move(best), square);
}

/// How many of the junctions on a diagonal have a hole, or lie after a clear sticker, 0..1.
float signs_of_seams(const Pyramid& pyramid, finder::Lattice lattice, int size) {
    float signs = 0;
    for (int i = 0; i + 1 < size; ++i) {
        lattice.examine({i, i});
        signs += has_hole_after(pyramid, lattice, {i, i}) ? 1 : lattice.likeness({i, i});
    }
    return signs / static_cast<float>(size - 1);
}

} // namespace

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
    for (const Square square : likely_squares(lattice, block)) {
        patchwork.grids.push_back(fitted_grid(pyramid, lattice, square));
    }
    return patchwork;
}

std::vector<Grid> grids_dividing(const Pyramid& pyramid, const Quad& outline) {
    std::vector<Grid> grids;
    for (int size = smallest_big_size; size <= Puzzle::largest; ++size) {
        const Square square{{}, size};
        std::optional<finder::Lattice> best;
        float most = holed_share;
        for (const double width : divided_outer_widths) {
            const double cell = 1 / (size + 2 * (width - 1));
            const double first = (width - 0.5) * cell;
            finder::Lattice lattice(
                pyramid, finder::Homography(outline) *
                             finder::Homography(finder::Tile{{first, first}, {cell, 0}, {0, cell}}));
            lattice.widen_outer_rows(square, width);
            if (const float signs = signs_of_seams(pyramid, lattice, size); signs > most) {
                most = signs;
                best = std::move(lattice);
            }
        }
        if (best) {
            refit(*best, square);
            grids.push_back(judged_grid(pyramid, std::move(*best), square));
        }
    }
    return grids;
}

} // namespace cubist::vision::big
