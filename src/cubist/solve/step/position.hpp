#pragma once

#include "cubist/cube/orbits.hpp"
#include "cubist/cube/puzzle.hpp"

#include <array>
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

/// Where every piece of a cube has gone from its home, in fixed space. A move is a position too:
/// the one that it makes of a solved cube.
class Position {
public:
    /// Solved.
    explicit Position(int size = 3);
    /// Colours belong where `Pattern` says, and it throws as that does. Centres that look alike are
    /// told apart in the order of their slots.
    explicit Position(const Facelets& facelets);

    int size() const { return size_; }
    int orbit_count() const { return orbit_count_; }
    /// For each home in `orbits(size)[orbit]`, the place that its sticker is in now.
    const Places& operator[](int orbit) const { return places_[orbit]; }

    Position after(const Algorithm& moves) const;
    /// This, and then `next`.
    Position operator*(const Position& next) const;
    Position inverse() const;
    /// The same cube after a rotation, with each colour renamed after the face that it would then
    /// be on if the cube were solved.
    Position seen_after(const Position& rotation) const {
        return rotation.inverse() * *this * rotation;
    }

    /// In the letters URFDLB.
    Facelets facelets() const;

    bool operator==(const Position&) const = default;

private:
    std::array<Places, most_orbits> places_;
    int size_;
    int orbit_count_;
};

} // namespace cubist::step
