#include "cubist/cube/pieces.hpp"

#include "cubist/cube/orbits.hpp"

namespace cubist {
namespace {

int colour_key(PieceKind kind, const std::array<Face, 3>& colours) {
    // 0..215 for corners, 216..251 for edges.
    const int third = kind == PieceKind::Corner ? index(colours[2]) : 6;
    return 36 * third + 6 * index(colours[1]) + index(colours[0]);
}

auto make_placements_by_colours() {
    std::array<std::optional<Placement>, 252> placements;
    for (const PieceKind kind : all_piece_kinds) {
        const int sides = slots(kind)[0].sides;
        for (int piece = 0; piece < std::ssize(slots(kind)); ++piece) {
            for (int orientation = 0; orientation < sides; ++orientation) {
                std::array<Face, 3> colours{};
                for (int side = 0; side < sides; ++side) {
                    colours[side] = colour_on_side(kind, {piece, orientation}, side);
                }
                placements[colour_key(kind, colours)] = Placement{piece, orientation};
            }
        }
    }
    return placements;
}

} // namespace

std::span<const Slot> slots(PieceKind kind, int size) {
    if (kind == PieceKind::Edge && size % 2 == 0) {
        return {};
    }
    return orbits(size)[kind == PieceKind::Corner ? 0 : 1].slots;
}

std::optional<Placement> identify(PieceKind kind, const std::array<Face, 3>& colours) {
    static const auto placements = make_placements_by_colours();
    return placements[colour_key(kind, colours)];
}

Face colour_on_side(PieceKind kind, Placement placement, int side) {
    const Slot& home = slots(kind)[placement.piece];
    return home.faces[(side + home.sides - placement.orientation) % home.sides];
}

} // namespace cubist
