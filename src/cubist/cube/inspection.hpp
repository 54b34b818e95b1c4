#pragma once

// The quick half of validation: is this a cube, and if not, which rule does it break first?

#include "cubist/cube/cubies.hpp"
#include "cubist/cube/error.hpp"
#include "cubist/cube/orbits.hpp"
#include "cubist/cube/scheme.hpp"

#include <optional>

namespace cubist {

struct Inspection {
    std::optional<ErrorCode> fault;
    Scheme scheme{};
    /// Meaningful if `has_every_piece()`.
    Cubies cubies;

    bool has_every_piece() const {
        return !fault || fault == ErrorCode::TwistedCorner || fault == ErrorCode::FlippedEdge ||
               fault == ErrorCode::SwappedPieces;
    }
};

Inspection inspect(const Facelets& facelets);

/// The corner or edge that a slot shows, if any piece has those colours in that order.
std::optional<Placement> piece_in(const Slot& slot, const Facelets& facelets, const Scheme& scheme);

/// The same for a slot of any orbit: the number of the first piece that looks like it.
std::optional<int> piece_number_in(const Orbit& orbit, const Slot& slot, const Facelets& facelets,
                                   const Scheme& scheme);

/// A cube with these corners and edges, in the scheme's colours. Its other pieces are solved.
Facelets paint(const Cubies& cubies, const Scheme& scheme, int size);
/// The same, with the other pieces as they are in `facelets`.
Facelets paint_over(Facelets facelets, const Cubies& cubies, const Scheme& scheme);

/// The colours that occur, the most frequent first. Unknown stickers do not count.
std::string colours_by_frequency(const Facelets& facelets);

} // namespace cubist
