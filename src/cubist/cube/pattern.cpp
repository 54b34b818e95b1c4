#include "cubist/cube/pattern.hpp"

#include "cubist/cube/inspection.hpp"

#include <algorithm>

namespace cubist {
namespace {

using Piece = Pattern::Piece;

Piece piece_of(int number, int orientation) {
    return {static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(orientation)};
}

Piece twisted(Piece piece, int twist, const Orbit& orbit) {
    return piece.orientation == Piece::any
               ? piece
               : piece_of(piece.number, (piece.orientation + twist) % orbit.orientations);
}

/// The colours that the piece from `home` shows on the sides of a slot, in some orientation.
std::string look_of(const Slot& home, int orientation, const Facelets& colours) {
    std::string look(home.sides, Facelets::unknown);
    for (int side = 0; side < home.sides; ++side) {
        look[(side + orientation) % home.sides] = colours[home.stickers[side]];
    }
    return look;
}

/// The first piece that can show these colours, and the orientation in which it does.
Piece first_with_look(const Orbit& orbit, std::string_view look, const Facelets& colours) {
    if (look.find_first_not_of(Facelets::unknown) == std::string_view::npos) {
        return {};
    }
    for (int number = 0;; ++number) {
        for (int orientation = 0; orientation < orbit.orientations; ++orientation) {
            if (look_of(orbit.slots.at(number), orientation, colours) == look) {
                const bool twist_shows = orbit.kind != PieceKind::FixedCentre;
                return piece_of(number, twist_shows ? orientation : Piece::any);
            }
        }
    }
}

/// A piece whose number is not in use looks like an earlier one, and must go on doing so.
void require_alike_stay_alike(const Orbit& orbit, const std::vector<Piece>& pieces,
                              const Facelets& before, const Facelets& after) {
    const auto first_like = [&](const Slot& home, const Facelets& colours) {
        return first_with_look(orbit, look_of(home, 0, colours), colours).number;
    };
    for (std::size_t number = 0; number < orbit.slots.size(); ++number) {
        const Slot& home = orbit.slots[number];
        const std::uint8_t twin = first_like(home, before);
        const auto has_number = [&](Piece piece) { return piece.number == number; };
        if (twin != Piece::any && std::none_of(pieces.begin(), pieces.end(), has_number) &&
            first_like(home, after) != first_like(orbit.slots[twin], after)) {
            throw Error(ErrorCode::InvalidArgument,
                        "the mask treats the pieces at " + orbit.slots[twin].name + " and " +
                            home.name + " differently, but they look alike");
        }
    }
}

/// The solved cube that the stickers came from.
Facelets solved_colours(const Facelets& facelets) {
    const Scheme scheme = scheme_of(facelets);
    const std::vector<Scheme> usual = grips_of(face_letters);
    const bool is_usual = std::find(usual.begin(), usual.end(), scheme) != usual.end();
    return paint(Cubies{}, is_usual ? face_letters : scheme, facelets.size());
}

} // namespace

Pattern::Pattern(Puzzle puzzle, Centres centres) : Pattern(Facelets(puzzle.size())) {
    if (centres == Centres::Marked) {
        for (std::vector<Piece>& pieces : pieces_) {
            for (int slot = 0; slot < std::ssize(pieces); ++slot) {
                pieces[slot] = piece_of(slot, 0);
            }
        }
    }
}

Pattern::Pattern(const Facelets& facelets) : puzzle_(facelets.size()), colours_(facelets.size()) {
    check_solvable(facelets);
    const Facelets solved = solved_colours(facelets);
    for (const Orbit& orbit : orbits(puzzle_.size())) {
        std::vector<Piece>& pieces = pieces_.emplace_back();
        for (const Slot& slot : orbit.slots) {
            pieces.push_back(first_with_look(orbit, look_of(slot, 0, facelets), solved));
        }
    }
}

Pattern Pattern::after(const Algorithm& moves) const {
    Pattern result = *this;
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const Orbit& orbit = orbits(puzzle_.size())[i];
        for (const Move move : moves) {
            const std::vector<Piece> before = result.pieces_[i];
            auto piece = before.begin();
            for (const auto [slot, twist] : destinations(puzzle_.size(), orbit, move)) {
                result.pieces_[i][slot] = twisted(*piece++, twist, orbit);
            }
        }
    }
    return result;
}

Pattern Pattern::masked(const Facelets& mask) const {
    if (mask.size() != puzzle_.size()) {
        throw Error(ErrorCode::WrongLength, "the mask is for a " + Puzzle(mask.size()).name() +
                                                ", but the cube is a " + puzzle_.name());
    }
    Pattern result = *this;
    for (int i = 0; i < mask.count(); ++i) {
        result.colours_[i] = mask[i] == Facelets::unknown ? Facelets::unknown : colours_[i];
    }
    const Facelets seen = result.facelets();
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const Orbit& orbit = orbits(puzzle_.size())[i];
        require_alike_stay_alike(orbit, pieces_[i], colours_, result.colours_);
        for (std::size_t slot = 0; slot < orbit.slots.size(); ++slot) {
            const std::string look = look_of(orbit.slots[slot], 0, seen);
            // A centre that keeps its one sticker keeps any mark on it too.
            if (look.size() > 1 || look[0] == Facelets::unknown) {
                result.pieces_[i][slot] = first_with_look(orbit, look, result.colours_);
            }
        }
    }
    return result;
}

Facelets Pattern::facelets() const {
    Facelets result(std::string(puzzle_.sticker_count(), Facelets::unknown));
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const std::vector<Slot>& slots = orbits(puzzle_.size())[i].slots;
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            const auto [number, orientation] = pieces_[i][slot];
            if (number == Piece::any) {
                continue;
            }
            const std::string look = look_of(slots[number], orientation, colours_);
            for (int side = 0; side < slots[slot].sides; ++side) {
                result[slots[slot].stickers[side]] = look[side];
            }
        }
    }
    return result;
}

} // namespace cubist
