#include "cubist/solve/reduction/places.hpp"

#include "cubist/cube/orbits.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace cubist::reduction {
namespace {

const Orbit& edge_orbit(int size, int layer) {
    const auto has_sticker = [&](const Slot& slot) { return slot.stickers[0] == layer - 1; };
    const std::span<const Orbit> all = orbits(size);
    return *std::find_if(all.begin(), all.end(), [&](const Orbit& orbit) {
        return std::any_of(orbit.slots.begin(), orbit.slots.end(), has_sticker);
    });
}

/// Counts the pairs that are out of order, among different numbers below 64.
class Inversions {
public:
    void add(int number) {
        count_ += std::popcount(seen_ >> number);
        seen_ |= std::uint64_t{1} << number;
    }
    bool is_odd() const { return count_ % 2 == 1; }

private:
    std::uint64_t seen_ = 0;
    int count_ = 0;
};

} // namespace

Places operator+(Places places, const Places& more) {
    places.insert(places.end(), more.begin(), more.end());
    return places;
}

Places centres(int size, int row, int column) {
    Places places;
    for (const Face face : all_faces) {
        for (int turns = 0; turns < 4; ++turns) {
            const int sticker = (index(face) * size + row - 1) * size + column - 1;
            places.push_back({sticker, sticker, face, face});
            row = std::exchange(column, size + 1 - row);
        }
    }
    return places;
}

Places on_axis(const Places& places, Axis axis) {
    Places result = places;
    std::erase_if(result, [&](const Place& place) { return axis_of(place.face) != axis; });
    return result;
}

Places edges(int size, int layer) {
    Places places(24);
    const auto add = [&](const Slot& slot, int side) {
        const Face face = slot.faces[side];
        const Face other = slot.faces[1 - side];
        places[edge_number(face, other) + (is_high(face, other) ? 0 : 12)] = {
            slot.stickers[side], slot.stickers[1 - side], face, other};
    };
    const Orbit& orbit = edge_orbit(size, layer);
    for (const Slot& slot : orbit.slots) {
        for (int side = 0; side < orbit.orientations; ++side) {
            add(slot, side);
        }
    }
    return places;
}

Places high_half(const Places& edges) { return {edges.begin(), edges.begin() + 12}; }
Places low_half(const Places& edges) { return {edges.begin() + 12, edges.end()}; }

int edge_number(Face one, Face other) {
    // Faces are in the order URFDLB, so the remainder by 3 is a face's axis, and the quotient its
    // end.
    const auto [first, second] = index(one) % 3 < index(other) % 3
                                     ? std::pair(index(one), index(other))
                                     : std::pair(index(other), index(one));
    return 4 * (first % 3 + second % 3 - 1) + 2 * (first / 3) + second / 3;
}

bool is_high(Face face, Face partner_face) { return index(face) % 3 < index(partner_face) % 3; }

bool is_odd_order(const Stickers& cube, const Places& places, Label label) {
    Inversions found;
    Inversions solved;
    for (const Place& place : places) {
        found.add(label_at(cube, place, label));
        solved.add(label(place.face, place.partner_face));
    }
    return found.is_odd() != solved.is_odd();
}

bool has_odd_corners(const Stickers& cube) {
    const auto bit = [](Face face) { return index(face) / 3 << index(face) % 3; };
    Inversions found;
    Inversions solved;
    const std::span<const Orbit> all = orbits(cube.size());
    for (const Slot& slot : all.front().slots) {
        found.add(bit(cube[slot.stickers[0]]) | bit(cube[slot.stickers[1]]) |
                  bit(cube[slot.stickers[2]]));
        solved.add(bit(slot.faces[0]) | bit(slot.faces[1]) | bit(slot.faces[2]));
    }
    return found.is_odd() != solved.is_odd();
}

} // namespace cubist::reduction
