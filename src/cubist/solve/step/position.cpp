#include "cubist/solve/step/position.hpp"

#include "cubist/cube/pattern.hpp"
#include "cubist/cube/per_size.hpp"

namespace cubist::step {
namespace {

/// Each place is known by one sticker, which is how moves are found from the geometry.
struct PlaceStickers {
    explicit PlaceStickers(int size) : place_of(Puzzle(size).sticker_count()) {
        for (const Orbit& orbit : orbits(size)) {
            std::vector<int>& own = stickers.emplace_back();
            for (const Slot& slot : orbit.slots) {
                for (int way = 0; way < ways_of(orbit); ++way) {
                    place_of[slot.stickers[way]] = static_cast<std::uint8_t>(own.size());
                    own.push_back(slot.stickers[way]);
                }
            }
        }
    }

    std::vector<std::vector<int>> stickers;
    std::vector<std::uint8_t> place_of;
};

constexpr auto all_at_home = [] {
    std::array<Places, most_orbits> places{};
    for (Places& orbit : places) {
        for (int place = 0; place < most_places; ++place) {
            orbit[place] = static_cast<std::uint8_t>(place);
        }
    }
    return places;
}();

} // namespace

Position::Position(int size)
    : places_(all_at_home), size_(size), orbit_count_(static_cast<int>(orbits(size).size())) {}

Position::Position(const Facelets& facelets) : Position(facelets.size()) {
    const Pattern pattern(facelets);
    for (int i = 0; i < orbit_count_; ++i) {
        const Orbit& orbit = orbits(size_)[i];
        const int ways = ways_of(orbit);
        std::array<bool, most_places> is_taken{};
        for (int slot = 0; slot < std::ssize(orbit.slots); ++slot) {
            const Pattern::Piece found = pattern.pieces(i)[slot];
            int piece = found.number;
            while (is_taken.at(piece) ||
                   orbit.slots[piece].faces[0] != orbit.slots[found.number].faces[0]) {
                ++piece;
            }
            is_taken[piece] = true;
            for (int side = 0; side < ways; ++side) {
                places_[i][piece * ways + side] =
                    static_cast<std::uint8_t>(slot * ways + (side + found.orientation) % ways);
            }
        }
    }
}

Position Position::after(const Algorithm& moves) const {
    const auto& layout = per_size<PlaceStickers>(size_);
    const std::span place_of(layout.place_of);
    Position result = *this;
    for (const Move move : moves) {
        // Where a sticker goes is where the inverse move brings it from.
        const std::span destination(sticker_sources(size_, move.inverse()));
        for (int orbit = 0; orbit < orbit_count_; ++orbit) {
            const std::span stickers(layout.stickers[orbit]);
            for (std::uint8_t& place : std::span(result.places_[orbit]).first(stickers.size())) {
                place = place_of[destination[stickers[place]]];
            }
        }
    }
    return result;
}

Position& Position::operator*=(const Position& next) {
    for (int orbit = 0; orbit < orbit_count_; ++orbit) {
        // A copy, since `next` may be this position.
        const Places destinations = next.places_[orbit];
        for (std::uint8_t& place : places_[orbit]) {
            place = destinations[place];
        }
    }
    return *this;
}

Position Position::inverse() const {
    Position result = *this;
    for (int orbit = 0; orbit < orbit_count_; ++orbit) {
        for (int home = 0; home < most_places; ++home) {
            result.places_[orbit][places_[orbit][home]] = static_cast<std::uint8_t>(home);
        }
    }
    return result;
}

Facelets Position::facelets() const {
    Facelets result(size_);
    for (int i = 0; i < orbit_count_; ++i) {
        const Orbit& orbit = orbits(size_)[i];
        const int ways = ways_of(orbit);
        for (int piece = 0; piece < std::ssize(orbit.slots); ++piece) {
            const int place = places_[i][piece * ways];
            const Slot& slot = orbit.slots[place / ways];
            for (int side = 0; side < slot.sides; ++side) {
                result[slot.stickers[(side + place % ways) % slot.sides]] =
                    letter(orbit.slots[piece].faces[side]);
            }
        }
    }
    return result;
}

} // namespace cubist::step
