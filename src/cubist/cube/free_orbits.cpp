// The pieces of a free orbit may lie in any order, so placing them is a bipartite matching of slots
// with the pieces that agree with their known stickers.

#include "cubist/cube/free_orbits.hpp"

#include <bitset>

namespace cubist {
namespace {

constexpr int free_slots = 24;
using SlotSet = std::bitset<free_slots>;

class Matching {
public:
    Matching(const Orbit& orbit, const Scheme& scheme, const Facelets& facelets) {
        slot_of_.fill(unplaced);
        for (int slot = 0; slot < free_slots; ++slot) {
            const Slot& place = orbit.slots[slot];
            for (int piece = 0; piece < free_slots; ++piece) {
                bool agrees = true;
                for (int side = 0; side < place.sides; ++side) {
                    const char seen = facelets[place.stickers[side]];
                    agrees = agrees && (seen == Facelets::unknown ||
                                        seen == scheme[index(orbit.slots[piece].faces[side])]);
                }
                fits_[slot][piece] = agrees;
            }
        }
    }

    /// Whether every slot can have a piece.
    bool fill_all() {
        for (int slot = 0; slot < free_slots; ++slot) {
            if (SlotSet tried; !fill(slot, tried)) {
                return false;
            }
        }
        return true;
    }

    /// For each slot, the pieces that it has in some full matching. A slot can take another's
    /// piece if a chain of such takings leads back to it. `fill_all` must have succeeded.
    std::array<SlotSet, free_slots> possible_pieces() const {
        std::array<SlotSet, free_slots> leads_to;
        for (int slot = 0; slot < free_slots; ++slot) {
            for (int piece = 0; piece < free_slots; ++piece) {
                leads_to[slot][slot_of_[piece]] = fits_[slot][piece];
            }
        }
        for (int via = 0; via < free_slots; ++via) {
            for (SlotSet& reached : leads_to) {
                reached |= reached[via] ? leads_to[via] : SlotSet();
            }
        }
        std::array<SlotSet, free_slots> possible;
        for (int slot = 0; slot < free_slots; ++slot) {
            for (int piece = 0; piece < free_slots; ++piece) {
                possible[slot][piece] = fits_[slot][piece] && leads_to[slot_of_[piece]][slot];
            }
        }
        return possible;
    }

private:
    static constexpr int unplaced = -1;

    /// Finds the slot a piece, if need be one whose present slot can be given another.
    bool fill(int slot, SlotSet& tried) {
        for (int piece = 0; piece < free_slots; ++piece) {
            if (fits_[slot][piece] && !tried[piece]) {
                tried.set(piece);
                if (slot_of_[piece] == unplaced || fill(slot_of_[piece], tried)) {
                    slot_of_[piece] = slot;
                    return true;
                }
            }
        }
        return false;
    }

    std::array<SlotSet, free_slots> fits_;
    std::array<int, free_slots> slot_of_{};
};

} // namespace

bool settle_free_orbit(const Orbit& orbit, const Scheme& scheme, Facelets& facelets) {
    Matching matching(orbit, scheme, facelets);
    if (!matching.fill_all()) {
        return false;
    }
    const std::array<SlotSet, free_slots> possible = matching.possible_pieces();
    for (int slot = 0; slot < free_slots; ++slot) {
        for (int side = 0; side < orbit.slots[slot].sides; ++side) {
            std::optional<char> shared;
            for (int piece = 0; piece < free_slots; ++piece) {
                if (possible[slot][piece]) {
                    const char shown = scheme[index(orbit.slots[piece].faces[side])];
                    shared = shared.value_or(shown) == shown ? shown : Facelets::unknown;
                }
            }
            facelets[orbit.slots[slot].stickers[side]] = shared.value();
        }
    }
    return true;
}

} // namespace cubist
