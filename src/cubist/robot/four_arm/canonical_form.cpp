#include "cubist/robot/four_arm/canonical_form.hpp"

#include "cubist/cube/symmetry.hpp"

#include <limits>

namespace cubist::robot::four_arm {
namespace {

constexpr int corner_count = 8;

int piece_in(const Cubies& cube, int slot) { return cube.at(PieceKind::Corner, slot).piece; }

std::uint32_t order_of(const Cubies& cube) {
    std::uint32_t order = 0;
    for (int slot = 0; slot < corner_count; ++slot) {
        order = order * corner_count + piece_in(cube, slot);
    }
    return order;
}

Cubies half_rotation(Face face) { return cubies_of(Move(face, 2, Layers::Whole)); }

} // namespace

std::span<const Cubies, flip_count> flips() {
    static const std::array all{Cubies{}, half_rotation(Face::R), half_rotation(Face::U),
                                half_rotation(Face::F)};
    return all;
}

CanonicalForm canonical_form(const Cubies& cube) {
    CanonicalForm least{.order = std::numeric_limits<std::uint32_t>::max()};
    for (int flip = 0; flip < flip_count; ++flip) {
        const Cubies flipped = cube * flips()[flip];
        for (const Symmetry& symmetry : Symmetry::all()) {
            // The least order starts with piece 0.
            if (symmetry.mirrors() || piece_in(symmetry.movement(), piece_in(flipped, 0)) != 0) {
                continue;
            }
            if (const std::uint32_t order = order_of(symmetry.movement() * flipped);
                order < least.order) {
                least = {symmetry.movement(), flip, order};
            }
        }
    }
    return least;
}

int twist_of(const Cubies& cube) {
    int twist = 0;
    for (int slot = corner_count - 2; slot >= 0; --slot) {
        twist = 3 * twist + cube.at(PieceKind::Corner, slot).orientation;
    }
    return twist;
}

Cubies twisted(int twist) {
    constexpr int last = corner_count - 1;
    Cubies cube;
    for (int slot = 0; slot < last; ++slot, twist /= 3) {
        cube.place(PieceKind::Corner, slot, {slot, twist % 3});
    }
    cube.place(PieceKind::Corner, last,
               {last, (3 - cube.total_orientation(PieceKind::Corner)) % 3});
    return cube;
}

} // namespace cubist::robot::four_arm
