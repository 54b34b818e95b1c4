#pragma once

#include "cubist/cube/puzzle.hpp"
#include "cubist/solve/step/places.hpp"

namespace cubist::step {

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
    Position& operator*=(const Position& next);
    Position operator*(const Position& next) const { return Position(*this) *= next; }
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
