#include "cubist/vision/big/seams.hpp"

#include "cubist/vision/face/tones.hpp"
#include "cubist/vision/sizes.hpp"

namespace cubist::vision::big {
namespace {

using finder::Place;
using finder::Square;

/// Whether a sticker ends, as it should, on this side of a cell.
bool has_rim(const finder::Lattice& lattice, Place place, int side) {
    constexpr float least_clarity = 0.2F;
    constexpr double most_excess = 0.15;
    const std::optional<double> excess = lattice.rim_excess(place, side);
    return excess && std::abs(*excess) < most_excess &&
           lattice.find(place)->rims[side].clarity > least_clarity;
}

/// The share of the line after a row that shows, by rims or by holes. A logo can fake both.
float share_of_seam(const finder::Pyramid& pyramid, const finder::Lattice& lattice, int size,
                    int line, int side) {
    const auto may_have_logo = [&](Place place) {
        return is_logo_place(size, place.row * size + place.column);
    };
    float rims = 0;
    float holes = 0;
    float cells = 0;
    for (int i = 0; i < size; ++i) {
        const Place place = side == 0 ? Place{line, i} : Place{i, line};
        const Place next = place.next(finder::outwards[side]);
        const bool is_trusted = !may_have_logo(place) || !may_have_logo(next);
        cells += is_trusted ? 1 : 0;
        rims += is_trusted && (has_rim(lattice, place, side) || has_rim(lattice, next, side + 1))
                    ? 1
                    : 0;
    }
    for (int i = 0; i + 1 < size && 2 * rims < cells; ++i) {
        const bool is_middle = 2 * (i + 1) == size && i == line;
        holes += !is_middle && has_hole_after(pyramid, lattice,
                                              side == 0 ? Place{line, i} : Place{i, line})
                     ? 1
                     : 0;
    }
    return std::max(rims / cells, holes / static_cast<float>(size));
}

} // namespace

bool has_hole_after(const finder::Pyramid& pyramid, const finder::Lattice& lattice, Place place) {
    return has_hole(pyramid, lattice.view().tile_at(place.point() + Point{0.5, 0.5}));
}

float share_of_holes(const finder::Pyramid& pyramid, const finder::Lattice& lattice, int size) {
    const Square junctions{{}, size - 1};
    float share = 1;
    for (int i = 0; i < junctions.count() && share >= holed_share; ++i) {
        if (!has_hole_after(pyramid, lattice, junctions.place(i))) {
            share -= 1 / static_cast<float>(junctions.count());
        }
    }
    return share >= holed_share ? share : 0;
}

float faintest_seam(const finder::Pyramid& pyramid, const finder::Lattice& lattice, int size) {
    // Shares of a line: what noise can fake, and what it cannot.
    constexpr float by_chance = 0.25F;
    constexpr float beyond_chance = 0.5F;
    float least = 1;
    for (int line = 0; line + 1 < size; ++line) {
        least = std::min({least, share_of_seam(pyramid, lattice, size, line, 0),
                          share_of_seam(pyramid, lattice, size, line, 2)});
    }
    return finder::ramp(least, by_chance, beyond_chance);
}

} // namespace cubist::vision::big
