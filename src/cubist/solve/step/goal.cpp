#include "cubist/solve/step/goal.hpp"

#include <algorithm>
#include <bit>

namespace cubist::step {
namespace {

using OrbitRule = std::array<PlaceSet, most_places>;

/// For each of some things, the partners that it may have, as bits. If some n things have only n
/// partners between them, nothing else can have those (Hall's theorem). False if they have fewer.
bool reserve_partners(std::span<std::uint32_t> partners) {
    for (const std::uint32_t wanted : partners) {
        const auto is_within = [wanted](std::uint32_t own) { return (own & ~wanted) == 0; };
        const auto claimants = std::count_if(partners.begin(), partners.end(), is_within);
        if (claimants > std::popcount(wanted)) {
            return false;
        }
        if (claimants == std::popcount(wanted)) {
            for (std::uint32_t& own : partners) {
                own &= is_within(own) ? own : ~wanted;
            }
        }
    }
    return true;
}

std::vector<std::uint32_t> transposed(const std::vector<std::uint32_t>& rows) {
    std::vector<std::uint32_t> columns(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for_each_bit(rows[row], [&](int column) { columns[column] |= 1U << row; });
    }
    return columns;
}

/// Takes from each piece the slots that others need: if only the white-green edge may be at DF, it
/// may be nowhere else. Pieces that a goal treats alike then have equal rules. False if none fits.
bool tighten(OrbitRule& rule, const Orbit& orbit) {
    const int ways = ways_of(orbit);
    std::vector<std::uint32_t> slots_of(orbit.slots.size());
    for (std::size_t piece = 0; piece < slots_of.size(); ++piece) {
        for_each_bit(rule[piece], [&](int place) { slots_of[piece] |= 1U << place / ways; });
    }
    for (std::vector<std::uint32_t> before; before != slots_of;) {
        before = slots_of;
        std::vector<std::uint32_t> pieces_in = transposed(slots_of);
        const bool slots_fill = reserve_partners(pieces_in);
        slots_of = transposed(pieces_in);
        if (!slots_fill || !reserve_partners(slots_of)) {
            return false;
        }
    }
    for (std::size_t piece = 0; piece < slots_of.size(); ++piece) {
        PlaceSet open = 0;
        for_each_bit(slots_of[piece], [&](int slot) { open |= places_of_slot(slot, ways); });
        rule[piece] &= open;
    }
    return true;
}

StepGoal::Allowed carried(StepGoal::Allowed allowed, const Position& effect) {
    for (int orbit = 0; orbit < effect.orbit_count(); ++orbit) {
        for (PlaceSet& places : allowed[orbit]) {
            places = image(places, effect[orbit]);
        }
    }
    return allowed;
}

bool is_named(const Slot& slot, std::string_view names) {
    while (!names.empty()) {
        const std::string_view name = names.substr(0, names.find(' '));
        if (std::is_permutation(name.begin(), name.end(), slot.name.begin(), slot.name.end())) {
            return true;
        }
        names.remove_prefix(std::min(name.size() + 1, names.size()));
    }
    return false;
}

} // namespace

StepGoal::StepGoal(int size) : size_(size), alternatives_(1, Allowed{}) {
    for (int i = 0; i < std::ssize(orbits(size)); ++i) {
        const Orbit& orbit = orbits(size)[i];
        std::fill_n(alternatives_[0][i].begin(), orbit.slots.size(),
                    (PlaceSet{1} << places_in(orbit)) - 1);
    }
}

StepGoal StepGoal::of_mask(const Facelets& mask) {
    return StepGoal(mask.size()).restricted([&](int orbit, int slot, int piece, int orientation) {
        const std::vector<Slot>& slots = orbits(mask.size())[orbit].slots;
        const int sides = slots[slot].sides;
        for (int side = 0; side < sides; ++side) {
            const char wanted = mask[slots[slot].stickers[(side + orientation) % sides]];
            if (wanted != Facelets::unknown && wanted != letter(slots[piece].faces[side])) {
                return false;
            }
        }
        return true;
    });
}

StepGoal StepGoal::with_solved(std::string_view pieces) const {
    return restricted([&](int orbit, int slot, int piece, int orientation) {
        return (piece == slot && orientation == 0) ||
               !is_named(orbits(size_)[orbit].slots[slot], pieces);
    });
}

StepGoal StepGoal::with_together(std::string_view pieces) const {
    return restricted([&](int orbit, int slot, int piece, int /*orientation*/) {
        const std::vector<Slot>& slots = orbits(size_)[orbit].slots;
        return is_named(slots[slot], pieces) == is_named(slots[piece], pieces);
    });
}

StepGoal StepGoal::with_oriented(PieceKind kind) const {
    return restricted([&](int orbit, int /*slot*/, int /*piece*/, int orientation) {
        return orientation == 0 || orbits(size_)[orbit].kind != kind;
    });
}

StepGoal StepGoal::after(const Algorithm& moves) const {
    const Position effect = Position(size_).after(moves);
    StepGoal result = *this;
    for (Allowed& allowed : result.alternatives_) {
        allowed = carried(allowed, effect);
    }
    return result;
}

StepGoal StepGoal::up_to(const Algorithm& free_moves) const {
    StepGoal result = *this;
    std::vector<Allowed>& all = result.alternatives_;
    for (std::size_t next = 0; next < all.size(); ++next) {
        for (const Move move : free_moves) {
            const Allowed moved = carried(all[next], Position(size_).after({move}));
            if (std::find(all.begin(), all.end(), moved) == all.end()) {
                all.push_back(moved);
            }
        }
    }
    return result;
}

StepGoal StepGoal::only(const std::function<bool(const Allowed&)>& wanted) const {
    StepGoal result = *this;
    std::erase_if(result.alternatives_, [&](const Allowed& allowed) { return !wanted(allowed); });
    return result;
}

bool StepGoal::is_met(const Position& position) const {
    const std::span<const Orbit> all = orbits(size_);
    return std::any_of(alternatives_.begin(), alternatives_.end(), [&](const Allowed& allowed) {
        for (int orbit = 0; orbit < std::ssize(all); ++orbit) {
            const int ways = ways_of(all[orbit]);
            for (int piece = 0; piece < std::ssize(all[orbit].slots); ++piece) {
                if (!has(allowed[orbit][piece], position[orbit][piece * ways])) {
                    return false;
                }
            }
        }
        return true;
    });
}

bool StepGoal::is_group() const {
    // Then "this sticker may go there" sorts the places into classes.
    bool holds = alternatives_.size() == 1;
    for (int i = 0; holds && i < std::ssize(orbits(size_)); ++i) {
        const int ways = ways_of(orbits(size_)[i]);
        const auto open_to = [&](int home) {
            return twisted(alternatives_[0][i][home / ways], home % ways, ways);
        };
        for (int home = 0; home < places_in(orbits(size_)[i]); ++home) {
            holds = holds && has(open_to(home), home);
            for_each_bit(open_to(home),
                         [&](int place) { holds = holds && open_to(place) == open_to(home); });
        }
    }
    return holds;
}

StepGoal StepGoal::restricted(const SlotRule& permits) const {
    StepGoal result(size_);
    result.alternatives_.clear();
    for (Allowed allowed : alternatives_) {
        bool fits = true;
        for (int i = 0; i < std::ssize(orbits(size_)); ++i) {
            const Orbit& orbit = orbits(size_)[i];
            const int ways = ways_of(orbit);
            for (int piece = 0; piece < std::ssize(orbit.slots); ++piece) {
                for_each_bit(allowed[i][piece], [&](int place) {
                    if (!permits(i, place / ways, piece, place % ways)) {
                        allowed[i][piece] &= ~(PlaceSet{1} << place);
                    }
                });
            }
            fits = fits && tighten(allowed[i], orbit);
        }
        if (fits) {
            result.alternatives_.push_back(allowed);
        }
    }
    return result;
}

} // namespace cubist::step
