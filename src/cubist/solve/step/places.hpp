#pragma once

#include "cubist/cube/orbits.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace cubist::step {

/// A place is a slot with one way for a piece to lie in it: `slot * ways + orientation`. No orbit
/// has more than 24: the corners have 8 * 3, the edges 12 * 2, and wings and centres 24 * 1.
inline constexpr int most_places = 24;
/// The 7x7x7 has this many.
inline constexpr int most_orbits = 11;

/// For each place, another.
using Places = std::array<std::uint8_t, most_places>;
/// One bit for each place.
using PlaceSet = std::uint32_t;

/// The ways that a piece can lie in one slot. A step does not see the twist of a fixed centre.
inline int ways_of(const Orbit& orbit) {
    return orbit.kind == PieceKind::FixedCentre ? 1 : orbit.orientations;
}
inline int places_in(const Orbit& orbit) {
    return static_cast<int>(orbit.slots.size()) * ways_of(orbit);
}

template <class Bits, class Visit> void for_each_bit(Bits bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
}

constexpr bool has(PlaceSet places, int place) { return (places >> place & 1) != 0; }
constexpr PlaceSet places_of_slot(int slot, int ways) { return ((1U << ways) - 1) << slot * ways; }

inline PlaceSet image(PlaceSet places, const Places& destinations) {
    PlaceSet result = 0;
    for_each_bit(places, [&](int place) { result |= PlaceSet{1} << destinations[place]; });
    return result;
}

/// The same slots, each with its piece twisted further.
inline PlaceSet twisted(PlaceSet places, int twist, int ways) {
    PlaceSet result = 0;
    for_each_bit(places, [&](int place) {
        result |= PlaceSet{1} << (place - place % ways + (place + twist) % ways);
    });
    return result;
}

} // namespace cubist::step
