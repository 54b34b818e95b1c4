#include "cubist/cube/orbits.hpp"

#include "cubist/cube/per_size.hpp"

#include <algorithm>

namespace cubist {
namespace {

Slot slot_at(int size, PieceKind kind, Vector piece, std::span<const Face> faces) {
    Slot slot{kind, "", static_cast<int>(faces.size()), {}, {}};
    for (int side = 0; side < slot.sides; ++side) {
        slot.faces[side] = faces[side];
        slot.stickers[side] = index_of(size, {piece, faces[side]});
        slot.name += (side == 0 ? "" : "-") + sticker_name(size, slot.stickers[side]);
    }
    return slot;
}

/// The order and the names are Kociemba's, which other programs share.
Orbit named_orbit(int size, PieceKind kind, std::string name, int orientations,
                  std::initializer_list<std::string_view> slot_names) {
    Orbit orbit{kind, std::move(name), orientations, {}};
    for (const std::string_view slot_name : slot_names) {
        std::vector<Face> faces;
        Vector piece;
        for (const char face_letter : slot_name) {
            faces.push_back(face_from_letter(face_letter).value());
            piece = piece + outer_coordinate(size) * normal(faces.back());
        }
        orbit.slots.push_back(slot_at(size, kind, piece, faces));
        orbit.slots.back().name = slot_name;
    }
    return orbit;
}

/// A turn moves a piece as some rotation of the whole cube would. So a piece's orbit is its 24
/// images under the rotations, and its first side is the same sticker wherever it goes.
Orbit images_of(int size, PieceKind kind, std::string name, Vector piece, std::vector<Face> faces) {
    Orbit orbit{kind, std::move(name), 1, {}};
    for (const Face top : all_faces) {
        for (const Face front : all_faces) {
            if (axis_of(top) == axis_of(front)) {
                continue;
            }
            const Matrix turn{cross(normal(top), normal(front)), normal(top), normal(front)};
            std::vector<Face> turned = faces;
            std::transform(faces.begin(), faces.end(), turned.begin(),
                           [&](Face face) { return turn * face; });
            const Slot slot = slot_at(size, kind, turn * piece, turned);
            const auto comes_later = [&](const Slot& other) {
                return other.stickers[0] > slot.stickers[0];
            };
            orbit.slots.insert(std::find_if(orbit.slots.begin(), orbit.slots.end(), comes_later),
                               slot);
        }
    }
    return orbit;
}

struct AllOrbits {
    explicit AllOrbits(int size) {
        const bool is_odd = size % 2 == 1;
        const auto on_top = [&](int row, int column) {
            return sticker_at(size, (row - 1) * size + column - 1).piece;
        };
        list.push_back(named_orbit(size, PieceKind::Corner, "corners", 3,
                                   {"URF", "UFL", "ULB", "UBR", "DFR", "DLF", "DBL", "DRB"}));
        if (is_odd) {
            list.push_back(named_orbit(
                size, PieceKind::Edge, "edges", 2,
                {"UR", "UF", "UL", "UB", "DR", "DF", "DL", "DB", "FR", "FL", "BL", "BR"}));
        }
        for (int layer = 2; layer <= size / 2; ++layer) {
            list.push_back(images_of(size, PieceKind::Wing, "wings_" + std::to_string(layer),
                                     on_top(1, layer), {Face::U, Face::B}));
        }
        // The quarter of U between its diagonals has one centre of each orbit.
        for (int row = 2; row <= size / 2; ++row) {
            for (int column = row; column <= size - row; ++column) {
                list.push_back(
                    images_of(size, PieceKind::Centre,
                              "centres_" + std::to_string(row) + "_" + std::to_string(column),
                              on_top(row, column), {Face::U}));
            }
        }
        if (is_odd) {
            list.push_back(named_orbit(size, PieceKind::FixedCentre, "fixed_centres", 4,
                                       {"U", "R", "F", "D", "L", "B"}));
        }
    }

    std::vector<Orbit> list;
};

/// The direction that a piece's reference side faces, or that a fixed centre's top points in,
/// when it lies in a slot in some orientation.
Vector landmark_of(const Slot& slot, int orientation) {
    return slot.kind == PieceKind::FixedCentre
               ? rotation(slot.faces[0], orientation + 2) * down_in_net(slot.faces[0])
               : normal(slot.faces[orientation]);
}

} // namespace

std::optional<int> Orbit::piece_with(const std::array<Face, 3>& colours) const {
    const auto home = std::find_if(slots.begin(), slots.end(), [&](const Slot& slot) {
        return std::equal(slot.faces.begin(), slot.faces.begin() + slot.sides, colours.begin());
    });
    return home == slots.end() ? std::nullopt
                               : std::optional(static_cast<int>(home - slots.begin()));
}

std::span<const Orbit> orbits(int size) { return per_size<AllOrbits>(size).list; }

std::vector<Destination> destinations(int size, const Orbit& orbit, Move move) {
    const auto place_of = [&](const Slot& slot) {
        return sticker_at(size, slot.stickers[0]).piece;
    };
    const Matrix turning = rotation(move.face(), move.turns());
    std::vector<Destination> all;
    for (const Slot& from : orbit.slots) {
        const Matrix turn = takes_along(size, move, place_of(from)) ? turning : Matrix();
        const Vector place = turn * place_of(from);
        Destination& to = all.emplace_back();
        while (place_of(orbit.slots[to.slot]) != place) {
            ++to.slot;
        }
        while (landmark_of(orbit.slots[to.slot], to.twist) != turn * landmark_of(from, 0)) {
            ++to.twist;
        }
    }
    return all;
}

} // namespace cubist
