#pragma once

// An orbit is a set of places among which turns can move a piece. A 4x4x4 has three: its 8 corners,
// its 24 wings and its 24 centres. All are derived from the geometry.

#include "cubist/cube/geometry.hpp"
#include "cubist/cube/pieces.hpp"

#include <vector>

namespace cubist {

struct Orbit {
    PieceKind kind;
    /// "corners", "edges", "fixed_centres", wings by their layer ("wings_2"), or centres by the row
    /// and the column of their first sticker on U ("centres_2_3").
    std::string name;
    /// The ways that a piece can lie in one slot. A wing or a loose centre has only one.
    int orientations = 1;
    /// Wings and centres are in the order of their first stickers, and are named after their
    /// stickers: "U2-B3".
    std::vector<Slot> slots;

    /// Whether these are wings or loose centres, which only big cubes have. Turns can put them in
    /// any order that can be seen, whatever the other pieces do.
    bool is_free() const { return orientations == 1; }

    /// The first piece that has these colours, on these sides.
    std::optional<int> piece_with(const std::array<Face, 3>& colours) const;
};

/// The corners first, and then any edges, wings, loose centres and fixed centres.
std::span<const Orbit> orbits(int size);

/// Where a move takes the piece in some slot, and what it adds to that piece's orientation.
struct Destination {
    int slot = 0;
    int twist = 0;
};

/// One for each slot. A fixed centre's orientation counts clockwise quarter turns from upright,
/// as its face lies in the cross net.
std::vector<Destination> destinations(int size, const Orbit& orbit, Move move);

} // namespace cubist
