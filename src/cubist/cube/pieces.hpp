#pragma once

// The corners and edges, and which facelets belong to each.

#include "cubist/cube/move.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cubist {

enum class PieceKind {
    Corner,
    Edge,        ///< In the middle of a side, so only on odd cubes.
    Wing,        ///< Any other piece with two stickers. It has a mirror twin.
    Centre,      ///< One of four with its colour, which turns can exchange.
    FixedCentre, ///< In the middle of a face, so only on odd cubes.
};

/// A place for a piece, and the piece that belongs there. Its sides run clockwise from the
/// reference side, which is on U or D, or else on F or B.
struct Slot {
    PieceKind kind;
    std::string name;
    int sides;
    std::array<Face, 3> faces;
    std::array<int, 3> stickers;
};

/// Corners are URF UFL ULB UBR DFR DLF DBL DRB. Edges are UR UF UL UB DR DF DL DB, then the
/// middle layer's FR FL BL BR. An even cube has no edges. orbits.hpp has the other kinds.
std::span<const Slot> slots(PieceKind kind, int size = 3);

/// The corner at DBL, which U, R and F never move. It defines the faces of an even cube.
inline constexpr int anchor_corner = 6;

/// A piece as it sits in some slot: its reference side lies on the slot's side `orientation`.
struct Placement {
    int piece = 0;
    int orientation = 0;

    bool operator==(const Placement&) const = default;
};

/// The piece that shows these faces' colours, clockwise, if there is one. An edge has two.
std::optional<Placement> identify(PieceKind kind, const std::array<Face, 3>& colours);

/// The face whose colour a placed piece shows on one side of its slot.
Face colour_on_side(PieceKind kind, Placement placement, int side);

constexpr std::string_view name(PieceKind kind) {
    return std::array{"corner", "edge", "wing", "centre", "centre"}[static_cast<int>(kind)];
}

/// The kinds that `Cubies` holds, and that can be twisted or flipped in their places.
inline constexpr std::array all_piece_kinds{PieceKind::Corner, PieceKind::Edge};

} // namespace cubist
