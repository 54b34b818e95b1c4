#pragma once

#include "cubist/vision/face/cell.hpp"

namespace cubist::vision::finder {

struct Place {
    int column = 0;
    int row = 0;

    Place next(Point way) const {
        return {column + static_cast<int>(way.x), row + static_cast<int>(way.y)};
    }
    Point point() const { return {1.0 * column, 1.0 * row}; }
    bool operator==(const Place&) const = default;
};

struct Square {
    Place corner;
    int size = 3;

    int count() const { return size * size; }
    bool holds(Place place) const {
        const auto [least, most] =
            std::minmax({place.column - corner.column, place.row - corner.row});
        return least >= 0 && most < size;
    }
    Place place(int index) const {
        return {corner.column + index % size, corner.row + index / size};
    }
};

/// Cells at whole coordinates on a plane, and the view of that plane that fits their rims best.
class Lattice {
public:
    /// The seed is the cell at (0, 0). No cell is examined yet.
    Lattice(const Pyramid& pyramid, const Tile& seed) : pyramid_(&pyramid), view_(seed) {}
    Lattice(const Pyramid& pyramid, const Homography& view) : pyramid_(&pyramid), view_(view) {}

    const Homography& view() const { return view_; }
    /// The cell, as it was last examined, or null.
    const Cell* find(Place place) const;
    /// Black, if the cell is not examined.
    Rgb colour(Place place) const;
    /// Looks at a cell through the present view, and keeps it for fitting.
    void examine(Place place);
    /// Drops the cells outside a square.
    void crop(Square square);
    /// Stops asking for the rims between the cells of a square, until they are examined again.
    /// A cell without its share of the outline is not excused: it may be the background.
    void excuse_seams(Square square);
    /// Moves the view towards the rims of the cells.
    void fit();
    /// Big cubes have wider outer rows. From now on those of this square are `width` cells wide.
    void widen_outer_rows(Square square, double width);
    /// Moves that width to where the outer rims are.
    void fit_outer_rows();
    double outer_width() const { return 1 + widening_; }

    /// How much a cell looks like a sticker of this lattice, by the present view. It is 0 for one
    /// that is not examined.
    float likeness(Place place, float benefit_of_doubt = 0.6F) const;

private:
    /// How much farther out than usual one of a cell's rims lies.
    double widening(Place place, int side) const;

    const Pyramid* pyramid_;
    Homography view_;
    /// Half a sticker's side, in cells.
    double reach_ = 0.43;
    Square widened_{{}, 0};
    double widening_ = 0;
    std::vector<std::pair<Place, Cell>> cells_;
};

} // namespace cubist::vision::finder
