#pragma once

#include "cubist/vision/face/cell.hpp"

#include <optional>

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

    // A big cube's outer rows are wider than the rest. Sides are numbered as in `outwards`.

    /// From the whole coordinates of a cell to its border with the next: 0.5, unless that has
    /// moved.
    double border(Place place, int side) const { return 0.5 + shift(place, side); }
    /// Widens a cell's whole row or column on one side, and moves all those beyond it.
    void widen(Place place, int side, double by);
    /// How much farther out than expected a cell's rim is, if it shows.
    std::optional<double> rim_excess(Place place, int side) const;

    /// How much a cell looks like a sticker of this lattice, by the present view. It is 0 for one
    /// that is not examined.
    float likeness(Place place, float benefit_of_doubt = 0.6F) const;

private:
    /// No face and its surroundings reach farther from the seed than this many cells.
    static constexpr int farthest = 12;

    double shift(Place place, int side) const;

    const Pyramid* pyramid_;
    Homography view_;
    /// Half a sticker's side, in cells.
    double reach_ = 0.43;
    /// By axis: how far the border before each column or row has moved.
    std::array<std::array<float, 2 * farthest + 1>, 2> shifts_{};
    std::vector<std::pair<Place, Cell>> cells_;
};

} // namespace cubist::vision::finder
