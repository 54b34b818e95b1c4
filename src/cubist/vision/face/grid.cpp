#include "cubist/vision/face/grid.hpp"

#include "cubist/vision/face/seeds.hpp"

#include <numeric>

namespace cubist::vision {
namespace {

using Place = Lattice::Place;

/// The likeness from which a cell is worth building on.
constexpr float promising = 0.3F;

struct Square {
    Place corner;
    int size = 3;

    int count() const { return size * size; }
    Place place(int index) const {
        return {corner.column + index % size, corner.row + index / size};
    }
};

bool touches_a_sticker(const Lattice& lattice, Place place) {
    for (int i = 0; i < 9; ++i) {
        if (lattice.likeness({place.column + i % 3 - 1, place.row + i / 3 - 1}) > promising) {
            return true;
        }
    }
    return false;
}

/// Examines the cells around the seed from near to far, and fits the view after each round, so
/// that it follows the perspective. False if the seed is alone.
bool grow(Lattice& lattice) {
    lattice.examine({});
    lattice.fit();
    if (lattice.likeness({}) < promising) {
        return false;
    }
    int stickers = 0;
    for (const auto& [nearest, farthest] : {std::pair{1, 1}, {2, 2}, {4, 5}, {8, 8}}) {
        std::vector<Place> round;
        for (int i = 0; i < 25; ++i) {
            const Place place{i % 5 - 2, i / 5 - 2};
            const int distance = place.column * place.column + place.row * place.row;
            if (distance >= nearest && distance <= farthest && touches_a_sticker(lattice, place)) {
                lattice.examine(place);
                round.push_back(place);
            }
        }
        lattice.fit();
        stickers += std::count_if(round.begin(), round.end(),
                                  [&](Place place) { return lattice.likeness(place) > promising; });
        if (stickers < std::min(farthest, 2)) {
            return false;
        }
    }
    return true;
}

/// A finger or glare may spoil any one sticker, but a row or column without stickers means that the
/// square has slipped off the face.
float wholeness(const Lattice& lattice, Square square) {
    std::array<float, 6> lines{};
    float sum = 0;
    for (int i = 0; i < square.count(); ++i) {
        const Cell* cell = lattice.find(square.place(i));
        if (cell != nullptr && !cell->is_seen) {
            return 0;
        }
        // The centre may carry a logo.
        const float likeness = std::max(lattice.likeness(square.place(i)), i == 4 ? 0.5F : 0);
        sum += likeness;
        lines[i % square.size] += likeness;
        lines[square.size + i / square.size] += likeness;
    }
    const float weakest = *std::min_element(lines.begin(), lines.begin() + 2 * square.size);
    return (sum / square.count() + weakest / square.size) / 2;
}

/// What it costs that the lattice goes on beyond the square, as on a larger face, a keyboard or a
/// tiled wall. One more row may be the cube's next face.
float overflow(Lattice& lattice, Square square) {
    float stickers = 0;
    const auto [left, top] = square.corner;
    for (int i = 0; i < square.size; ++i) {
        for (const int beyond : {-1, square.size}) {
            for (const Place place :
                 {Place{left + i, top + beyond}, Place{left + beyond, top + i}}) {
                lattice.examine(place);
                stickers += ramp(lattice.likeness(place, 0.3F), 0.35F, 0.75F);
            }
        }
    }
    const float rows = stickers / square.size;
    return 0.12F * rows + 0.35F * std::max(0.0F, rows - 1);
}

/// Only a solved white face has no vivid sticker, and it is bright.
float drabness(const Pyramid& pyramid, const Lattice& lattice, Square square) {
    float vivid = 0;
    float level = 0;
    for (int i = 0; i < square.count(); ++i) {
        const auto [r, g, b] = lattice.find(square.place(i))->colour;
        vivid = std::max(vivid, vividness(r, g, b));
        level += std::max({r, g, b}) / square.count();
    }
    return (1 - vivid) * (0.1F + 0.4F * ramp(level / (pyramid.brightness() + 1), 0.7F, 0.3F));
}

Grid settle(const Pyramid& pyramid, Lattice lattice, Square square) {
    lattice.crop(square.corner, square.size);
    lattice.fit();
    for (int round = 0; round < 2; ++round) {
        for (int i = 0; i < square.count(); ++i) {
            lattice.examine(square.place(i));
        }
        lattice.fit();
    }
    const Rect outline{square.corner.column - 0.5, square.corner.row - 0.5, 1.0 * square.size,
                       1.0 * square.size};
    Grid grid{square.size, outline.corners(), lattice.view().tile_at(outline.centre())};
    std::transform(grid.corners.begin(), grid.corners.end(), grid.corners.begin(), lattice.view());
    grid.quality = wholeness(lattice, square) * ramp(grid.cell.frontality(), 0.35F, 0.6F) -
                   drabness(pyramid, lattice, square);
    if (grid.quality > promising) {
        grid.quality -= overflow(lattice, square);
    }
    return grid;
}

} // namespace

std::vector<Grid> grids_around(const Pyramid& pyramid, const Tile& seed) {
    Lattice lattice(pyramid, seed);
    if (!grow(lattice)) {
        return {};
    }
    std::vector<Grid> grids;
    for (const int size : {3, 2}) {
        // The squares that hold the seed.
        std::vector<std::pair<float, Square>> squares;
        for (int i = 0; i < size * size; ++i) {
            const Square square{{-(i % size), -(i / size)}, size};
            squares.emplace_back(wholeness(lattice, square), square);
        }
        std::stable_sort(squares.begin(), squares.end(),
                         [](auto& a, auto& b) { return a.first > b.first; });
        for (int i = 0; i < 2 && squares[i].first > std::max(promising, 0.8F * squares[0].first);
             ++i) {
            grids.push_back(settle(pyramid, lattice, squares[i].second));
        }
    }
    return grids;
}

} // namespace cubist::vision
