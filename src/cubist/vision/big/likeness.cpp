#include "cubist/vision/big/likeness.hpp"

#include "cubist/vision/big/block.hpp"
#include "cubist/vision/big/seams.hpp"
#include "cubist/vision/face/quality.hpp"
#include "cubist/vision/face/tones.hpp"

#include <numeric>

namespace cubist::vision::big {
namespace {

using finder::Place;
using finder::Square;

/// What it costs a face to be all of one colour. Solved cubes are, but so is any tiled wall.
constexpr float cost_of_one_colour = 0.15F;
/// A hole at every junction makes up for this much of the fullness that unseen seams cost. Without
/// that, a solved stickerless face loses to the same outline cut in four.
constexpr float worth_of_holes = 0.2F;

/// A logo or glare may change a few cells, and a grid that has slipped must gain nothing by it.
bool has_one_colour(const finder::Lattice& lattice, Square square) {
    int changes = 0;
    for (int i = 1; i < square.count(); ++i) {
        const float same =
            finder::sameness(lattice.colour(square.place(i)), lattice.colour(square.place(i - 1)));
        changes += same > 0 ? 0 : 1;
    }
    return 2 * changes < square.count();
}

/// Tiles that run out of the picture on every side leave no room for a row to spill into.
bool is_cut_off(const finder::Lattice& lattice, Square square) {
    // A photo may just crop a corner or two of a real face.
    constexpr int most_unseen_cells = 2;
    int unseen = 0;
    for (int i = 0; i < square.count(); ++i) {
        const finder::Cell* cell = lattice.find(square.place(i));
        unseen += cell != nullptr && !cell->is_seen ? 1 : 0;
    }
    return unseen > most_unseen_cells;
}

/// Of the outer cells on one side, those with the colour of the cell beyond them.
float share_of_twins(const finder::Lattice& lattice, Square square, int side) {
    float twins = 0;
    for (const Place place : Block::of(square).edge(side)) {
        twins += finder::sameness(lattice.colour(place),
                                  lattice.colour(place.next(finder::outwards[side])));
    }
    return twins / static_cast<float>(square.size);
}

/// What it costs that the stickers go on beyond the face, as on a bigger one or a tiled wall.
/// They are measured against its own, since blur makes all of them less clear.
float spill(finder::Lattice& lattice, Square square, float whole) {
    // One more row may be the cube's next face, so the clearest costs little, unless it has the
    // face's own colours, as no piece has.
    constexpr std::array costs{0.1F, 0.4F, 0.4F, 0.4F};
    constexpr float cost_of_twins = 0.4F;
    constexpr float like_background = 0.45F;
    constexpr float like_its_own = 0.85F;
    std::array<float, 4> rows{};
    float twins = 0;
    for (int side = 0; side < 4; ++side) {
        const float likeness = examine_next_row(lattice, Block::of(square), side, 1);
        rows[side] = finder::ramp(likeness / whole, like_background, like_its_own);
        twins = std::max(twins, rows[side] * share_of_twins(lattice, square, side));
    }
    std::sort(rows.rbegin(), rows.rend());
    return std::inner_product(rows.begin(), rows.end(), costs.begin(), cost_of_twins * twins);
}

} // namespace

float fullness(const finder::Lattice& lattice, Square square) {
    float sum = 0;
    for (int i = 0; i < square.count(); ++i) {
        sum += lattice.likeness(square.place(i));
    }
    float weakest = 1;
    for (int side = 0; side < 4; ++side) {
        weakest = std::min(weakest, likeness_of_row(lattice, Block::of(square).edge(side)));
    }
    return (sum / static_cast<float>(square.count()) + weakest) / 2;
}

float quality_as_face(const finder::Pyramid& pyramid, finder::Lattice lattice,
                      const finder::Grid& grid, float holes) {
    const Square square{{}, grid.size};
    if (is_cut_off(lattice, square)) {
        return 0;
    }
    const bool is_plain = has_one_colour(lattice, square);
    const float full = fullness(lattice, square) +
                       (is_plain ? worth_of_holes * finder::ramp(holes, holed_share, 1) : 0);
    const float by_itself = full * plausibility(grid) - std::max(drabness(pyramid, lattice, square),
                                                                 is_plain ? cost_of_one_colour : 0);
    if (by_itself < least_big_quality) {
        return by_itself;
    }
    const float seams = faintest_seam(pyramid, lattice, grid.size);
    return by_itself * seams - spill(lattice, square, full);
}

} // namespace cubist::vision::big
