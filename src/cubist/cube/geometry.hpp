#pragma once

// The cube in space. Every sticker, move and symmetry table is derived from this file.

#include "cubist/cube/move.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace cubist {

/// x points at R, y at U and z at F.
struct Vector {
    int x = 0;
    int y = 0;
    int z = 0;

    bool operator==(const Vector&) const = default;
};

constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vector operator*(int k, Vector v) { return {k * v.x, k * v.y, k * v.z}; }
constexpr int dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vector cross(Vector a, Vector b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Vector normal(Face face);
Face face_towards(Vector normal);

/// A rotation or reflection, given by where it sends each axis.
struct Matrix {
    Vector x{1, 0, 0};
    Vector y{0, 1, 0};
    Vector z{0, 0, 1};

    bool mirrors() const { return dot(cross(x, y), z) < 0; }
    bool operator==(const Matrix&) const = default;
};

constexpr Vector operator*(const Matrix& m, Vector v) { return v.x * m.x + v.y * m.y + v.z * m.z; }
constexpr Matrix operator*(const Matrix& a, const Matrix& b) { return {a * b.x, a * b.y, a * b.z}; }
inline Face operator*(const Matrix& m, Face face) { return face_towards(m * normal(face)); }

/// Clockwise quarter turns, seen from `face`.
Matrix rotation(Face face, int turns);

/// Throws `InvalidArgument` unless `size` is 2 or 3, as a `Cube`'s is. A `Puzzle` has any size.
void check_size(int size);

// A piece's coordinates count layers from the middle of the cube, and an even cube has no layer 0.
// They are -1, 0 and 1 on a 3x3x3, and -2, -1, 1 and 2 on a 4x4x4.

/// The coordinate of the R, U and F layers.
constexpr int outer_coordinate(int size) { return size / 2; }
/// `layer` counts from 0 at L, D or B.
constexpr int coordinate_of(int size, int layer) {
    return layer - size / 2 + (size % 2 == 0 && layer >= size / 2 ? 1 : 0);
}
constexpr int layer_at(int size, int coordinate) {
    return coordinate + size / 2 - (size % 2 == 0 && coordinate > 0 ? 1 : 0);
}

/// The layers that a move turns, counted from 1 at its face. There are none if `first > last`.
struct LayerRange {
    int first = 1;
    int last = 1;

    bool contains(int layer) const { return first <= layer && layer <= last; }
    /// The same layers, counted from the opposite face.
    LayerRange reversed(int size) const { return {size + 1 - last, size + 1 - first}; }
    bool operator==(const LayerRange&) const = default;
};

/// Throws `InvalidArgument` if a cube of this size lacks the layers.
LayerRange layers_of(int size, Move move);

/// Which layer holds a piece, counted from 1 at `face`.
int layer_from(int size, Face face, Vector piece);

/// Whether a move turns the piece.
bool takes_along(int size, Move move, Vector piece);

/// A place for a sticker.
struct Sticker {
    Vector piece;
    Face face = Face::U;
};

/// Which way is down when a face is seen as it lies in the cross net.
Vector down_in_net(Face face);

Sticker sticker_at(int size, int index);
int index_of(int size, const Sticker& sticker);

/// For each place, the place that its sticker comes from.
using StickerSources = std::vector<std::uint16_t>;

StickerSources sticker_sources(int size, const Matrix& whole_cube);
const StickerSources& sticker_sources(int size, Move move);

} // namespace cubist
