#include "cubist/cube/symmetry.hpp"

#include <utility>

namespace cubist {
namespace {

constexpr Matrix left_right_mirror{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

/// Where the mirror puts each piece. It keeps reference sides on reference sides, so the rest of
/// its effect is to reverse the corners' twists.
Cubies mirrored_places() {
    const StickerSources sources = sticker_sources(3, left_right_mirror);
    Cubies cubies;
    for (const PieceKind kind : all_piece_kinds) {
        const auto places = slots(kind);
        for (int to = 0; to < std::ssize(places); ++to) {
            for (int from = 0; from < std::ssize(places); ++from) {
                if (std::cmp_equal(sources[places[to].stickers[0]], places[from].stickers[0])) {
                    cubies.place(kind, to, {from, 0});
                }
            }
        }
    }
    return cubies;
}

Cubies with_twists_reversed(Cubies cubies) {
    for (int slot = 0; slot < 8; ++slot) {
        const auto [piece, twist] = cubies.at(PieceKind::Corner, slot);
        cubies.place(PieceKind::Corner, slot, {piece, (3 - twist) % 3});
    }
    return cubies;
}

} // namespace

std::array<Symmetry, Symmetry::count> Symmetry::make_all() {
    const Matrix about_corner = rotation(Face::U, 1) * rotation(Face::R, 1);
    const std::array axis_changes{Matrix{}, about_corner, about_corner * about_corner};
    const Cubies mirror = mirrored_places();

    std::array<Symmetry, count> made;
    for (int i = 0; i < count; ++i) {
        const Matrix turn = axis_changes[i / 16] * rotation(Face::F, 2 * (i / 8 % 2)) *
                            rotation(Face::U, i / 2 % 4);
        const Cubies turned = cubies_of(sticker_sources(3, turn));
        Symmetry& symmetry = made[i];
        symmetry.mirrors_ = i % 2 == 1;
        symmetry.matrix_ = symmetry.mirrors_ ? turn * left_right_mirror : turn;
        symmetry.there_ = symmetry.mirrors_ ? mirror * turned : turned;
        symmetry.back_ = symmetry.there_.inverse();
    }
    for (Symmetry& symmetry : made) {
        while (symmetry.matrix_ * made[symmetry.inverse_].matrix_ != Matrix{}) {
            ++symmetry.inverse_;
        }
    }
    return made;
}

std::span<const Symmetry, Symmetry::count> Symmetry::all() {
    static const std::array<Symmetry, count> symmetries = make_all();
    return symmetries;
}

Move Symmetry::operator()(Move move) const {
    return Move(matrix_ * move.face(), mirrors_ ? -move.turns() : move.turns(), move.layers());
}

Cubies Symmetry::operator()(const Cubies& cubies) const {
    return back_ * (mirrors_ ? with_twists_reversed(cubies) : cubies) * there_;
}

} // namespace cubist
