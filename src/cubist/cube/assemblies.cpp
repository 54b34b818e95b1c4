#include "cubist/cube/assemblies.hpp"

#include "cubist/cube/free_orbits.hpp"

#include <algorithm>
#include <bit>

namespace cubist {
namespace {

/// Puts the pieces of one kind into their slots in every legal way that the stickers allow.
///
/// Slots are filled in order. Whether the rest can be filled depends only on the pieces used, the
/// sum of their orientations and their parity, so each such state is explored once.
class Assembler {
public:
    Assembler(PieceKind kind, const Facelets& facelets, const Scheme& scheme)
        : slots_(slots(kind, facelets.size())), scheme_(scheme), choices_(slots_.size()) {
        for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
            for (int piece = 0; piece < std::ssize(slots_); ++piece) {
                for (int orientation = 0; orientation < slots_[slot].sides; ++orientation) {
                    if (agrees(slots_[slot], {piece, orientation}, facelets)) {
                        choices_[slot].push_back({{piece, orientation}});
                    }
                }
            }
        }
    }

    /// Whether there is an assembly with this parity.
    bool assemble(bool odd) {
        for (std::vector<Choice>& choices : choices_) {
            if (choices.empty()) {
                return false;
            }
            for (Choice& choice : choices) {
                choice.is_used = false;
            }
        }
        outcomes_.assign(std::size_t{6} << slots_.size(), Outcome::Unexplored);
        return can_finish(0, 0, odd);
    }

    /// Colours the stickers on which the assemblies that were last found agree, and no others.
    void paint(Facelets& facelets) const {
        for (std::size_t i = 0; i < slots_.size(); ++i) {
            const Slot& slot = slots_[i];
            for (int side = 0; side < slot.sides; ++side) {
                std::optional<char> shared;
                for (const Choice& choice : choices_[i]) {
                    if (choice.is_used) {
                        const char shown = colour(slot, choice.placement, side);
                        shared = shared.value_or(shown) == shown ? shown : Facelets::unknown;
                    }
                }
                facelets[slot.stickers[side]] = shared.value();
            }
        }
    }

private:
    enum class Outcome : std::uint8_t { Unexplored, DeadEnd, Finishes };

    struct Choice {
        Placement placement;
        bool is_used = false;
    };

    char colour(const Slot& slot, Placement placement, int side) const {
        return scheme_[index(colour_on_side(slot.kind, placement, side))];
    }

    bool agrees(const Slot& slot, Placement placement, const Facelets& facelets) const {
        for (int side = 0; side < slot.sides; ++side) {
            const char seen = facelets[slot.stickers[side]];
            if (seen != Facelets::unknown && seen != colour(slot, placement, side)) {
                return false;
            }
        }
        return true;
    }

    /// `odd` is the parity that the remaining slots must still make up.
    bool can_finish(unsigned used, int orientation, bool odd) {
        const int slot = std::popcount(used);
        if (slot == std::ssize(slots_)) {
            return orientation == 0 && !odd;
        }
        Outcome& outcome = outcomes_[(used * 3 + orientation) * 2 + (odd ? 1 : 0)];
        if (outcome == Outcome::Unexplored) {
            outcome = Outcome::DeadEnd;
            for (Choice& choice : choices_[slot]) {
                const auto [piece, twist] = choice.placement;
                const bool odd_inversions = std::popcount(used >> piece) % 2 == 1;
                if ((used >> piece & 1U) == 0 &&
                    can_finish(used | 1U << piece, (orientation + twist) % slots_[slot].sides,
                               odd != odd_inversions)) {
                    choice.is_used = true;
                    outcome = Outcome::Finishes;
                }
            }
        }
        return outcome == Outcome::Finishes;
    }

    std::span<const Slot> slots_;
    Scheme scheme_;
    std::vector<std::vector<Choice>> choices_;
    std::vector<Outcome> outcomes_;
};

} // namespace

std::optional<Facelets> common_stickers(const Facelets& facelets, const Scheme& scheme) {
    const bool is_even = !has_fixed_centres(facelets.size());
    Facelets painted = facelets;
    if (!is_even) {
        for (const Face face : all_faces) {
            char& centre = painted[centre_sticker(face, facelets.size())];
            if (centre != Facelets::unknown && centre != scheme[index(face)]) {
                return std::nullopt;
            }
            centre = scheme[index(face)];
        }
    }
    for (const Orbit& orbit : orbits(facelets.size())) {
        if (orbit.is_free() && !settle_free_orbit(orbit, scheme, painted)) {
            return std::nullopt;
        }
    }
    Assembler corners(PieceKind::Corner, facelets, scheme);
    Assembler edges(PieceKind::Edge, facelets, scheme);
    std::optional<Facelets> common;
    for (const bool odd : {false, true}) {
        if (corners.assemble(odd) && (is_even || edges.assemble(odd))) {
            corners.paint(painted);
            edges.paint(painted);
            keep_shared(common, painted);
        }
    }
    return common;
}

void keep_shared(std::optional<Facelets>& common, const Facelets& other) {
    Facelets& kept = common ? *common : common.emplace(other);
    for (int i = 0; i < other.count(); ++i) {
        kept[i] = kept[i] == other[i] ? kept[i] : Facelets::unknown;
    }
}

} // namespace cubist
