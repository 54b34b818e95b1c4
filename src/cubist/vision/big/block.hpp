#pragma once

// A rectangle of stickers that grows a row at a time. Each row has a width of its own, since a
// lattice of equal cells would take a big cube's wide outer rows for perspective, and go astray.

#include "cubist/cube/puzzle.hpp"
#include "cubist/vision/face/lattice.hpp"

#include <span>

namespace cubist::vision::big {

/// The likeness from which a row is one of stickers. Faint seams take a rim or two from most
/// cells, so it is low.
inline constexpr float sticker_row = 0.4F;
/// A face with one row of each neighbour is no longer than this. Anything longer is a wall.
inline constexpr int longest_block = Puzzle::largest + 2;

/// Sides are numbered as in `finder::outwards`. "Row" stands for a column too.
struct Block {
    finder::Place first;
    finder::Place last;

    static Block of(finder::Square square) {
        return {square.corner, square.place(square.count() - 1)};
    }

    int columns() const { return last.column - first.column + 1; }
    int rows() const { return last.row - first.row + 1; }
    /// The outermost row on one side.
    std::vector<finder::Place> edge(int side) const;
    /// With one more row on that side.
    Block extended(int side) const;
};

/// The mean likeness of a row's better half, since a thumb may hide the rest.
float likeness_of_row(const finder::Lattice& lattice, std::span<const finder::Place> row);

/// Of a cell, in the direction of a side.
double width_of(const finder::Lattice& lattice, finder::Place place, int side);

/// Adds to `found` how much farther out than expected the rims on one side of a block are.
void add_excesses(const finder::Lattice& lattice, Block block, int side,
                  std::vector<double>& found);
/// Or 0, if there are none.
double median_of(std::vector<double> values);

/// Finds the width of the row just outside a block, and gives its likeness.
/// `inner_width` is what an inner row would have.
float examine_next_row(finder::Lattice& lattice, Block block, int side, double inner_width);

/// Grows from the cell at (0, 0) for as long as the rows are of stickers.
Block grown_block(finder::Lattice& lattice);

} // namespace cubist::vision::big
