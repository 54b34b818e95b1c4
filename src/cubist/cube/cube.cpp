#include "cubist/cube/cube.hpp"

#include "cubist/cube/cubies.hpp"
#include "cubist/cube/diagnosis.hpp"
#include "cubist/cube/inspection.hpp"
#include "cubist/cube/puzzle.hpp"
#include "cubist/cube/simd.hpp"

#include <algorithm>

namespace cubist {
namespace {

/// Whether a move leaves alone what defines the faces: the centres, or the corner at DBL.
bool keeps_faces(Move move, int size) {
    return move.is_face_turn() && (size == 3 || move.face() == positive_face(move.axis()));
}

/// A 2x2x2 is stored with solved edges, so that equal positions have equal bytes.
Cubies corners_of(Cubies cubies) {
    std::copy_n(Cubies{}.bytes.begin(), Cubies::first_corner, cubies.bytes.begin());
    return cubies;
}

} // namespace

Cubies cubies_of(const Cube& cube) { return {cube.pieces_}; }

Cube cube_of(const Cubies& cubies, int size) {
    Cube cube;
    cube.pieces_ = cubies.bytes;
    cube.size_ = size;
    return cube;
}

Cube::Cube() : pieces_(Cubies{}.bytes) {}

Cube::Cube(const Facelets& facelets) : size_(facelets.size()) {
    if (size_ > 3) {
        throw Error(ErrorCode::WrongLength,
                    "this is a " + Puzzle(size_).name() + ", but a 2x2x2 or a 3x3x3 is wanted");
    }
    const Inspection inspection = inspect(facelets);
    if (inspection.fault) {
        throw diagnose(facelets, inspection);
    }
    pieces_ = inspection.cubies.bytes;
}

Cube::Cube(const Algorithm& scramble, int size) : Cube(solved(size).after(scramble)) {}

Cube Cube::solved(int size) {
    check_size(size);
    return cube_of(Cubies{}, size);
}

Cube Cube::after(const Algorithm& moves) const {
    if (!std::all_of(moves.begin(), moves.end(),
                     [&](Move move) { return keeps_faces(move, size_); })) {
        // Other colours come to define the faces, so the pieces must be named afresh.
        return Cube(facelets().after(moves));
    }
    const Cubies cubies = simd::dispatch([&]<class Simd>(Simd) {
        Cubies moved = cubies_of(*this);
        for (const Move move : moves) {
            moved = Simd::compose(moved, cubies_of(move));
        }
        return moved;
    });
    return cube_of(size_ == 2 ? corners_of(cubies) : cubies, size_);
}

Cube Cube::operator*(const Cube& other) const {
    if (size_ != other.size_) {
        throw Error(ErrorCode::InvalidArgument, "a 2x2x2 and a 3x3x3 cannot be combined");
    }
    return cube_of(cubies_of(*this) * cubies_of(other), size_);
}

Cube Cube::inverse() const { return cube_of(cubies_of(*this).inverse(), size_); }

bool Cube::is_solved() const { return pieces_ == Cubies{}.bytes; }

Facelets Cube::facelets() const { return paint(cubies_of(*this), face_letters, size_); }

} // namespace cubist

std::size_t std::hash<cubist::Cube>::operator()(const cubist::Cube& cube) const noexcept {
    return std::hash<std::string_view>()(
               {reinterpret_cast<const char*>(cube.pieces_.data()), cube.pieces_.size()}) +
           cube.size_;
}
