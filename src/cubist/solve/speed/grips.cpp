#include "cubist/solve/speed/grips.hpp"

#include "cubist/solve/step/generators.hpp"

#include <algorithm>
#include <limits>

namespace cubist::speed {
namespace {

/// By face, in the order URFDLB. One turn of B outweighs any way to do a pair without it.
constexpr std::array face_awkwardness{0, 0, 2, 2, 1, 30};
/// By quarter turns. A y is worth making to be rid of two turns of F.
constexpr std::array rotation_awkwardness{0, 3, 5, 3};

Algorithm y_rotation(int quarters) {
    return quarters % 4 == 0 ? Algorithm() : Algorithm{Move(Face::U, quarters, Layers::Whole)};
}

/// Where a face is after quarter turns of y.
Face face_after_y(Face face, int quarters) {
    static const auto faces = [] {
        std::array<std::array<Face, 6>, 4> table{};
        for (int turns = 0; turns < 4; ++turns) {
            for (const Face from : all_faces) {
                table[turns][index(from)] = rotation(Face::U, turns) * from;
            }
        }
        return table;
    }();
    return faces[quarters & 3][index(face)];
}

} // namespace

int awkwardness(const Algorithm& moves) {
    int sum = 0;
    for (const Move move : moves) {
        if (move.layers() == Layers::Whole) {
            sum += rotation_awkwardness[move.turns()];
        } else if (move.layers() != Layers::Middle || move.axis() != Axis::X) {
            sum += face_awkwardness[index(move.face())];
        }
    }
    return sum;
}

step::Position seen_after_y(const step::Position& cube, int quarters) {
    const auto turned = [](int turns) { return step::Position().after(y_rotation(turns)); };
    static const std::array y{turned(0), turned(1), turned(2), turned(3)};
    return (quarters & 3) == 0 ? cube : y[-quarters & 3] * cube * y[quarters & 3];
}

Algorithm Gripped::written() const { return y_rotation(y_turns) + moves; }

Gripped in_best_grip(const Gripped& found, bool is_rotation_free) {
    Gripped best;
    int least = std::numeric_limits<int>::max();
    for (const int y_turns : {0, 1, 3, 2}) {
        int sum = is_rotation_free ? 0 : rotation_awkwardness[y_turns];
        for (const Move move : found.moves) {
            sum += face_awkwardness[index(face_after_y(move.face(), y_turns - found.y_turns))];
        }
        if (sum < least) {
            least = sum;
            best.y_turns = y_turns;
        }
    }
    best.moves.reserve(found.moves.size());
    for (const Move move : found.moves) {
        best.moves.emplace_back(face_after_y(move.face(), best.y_turns - found.y_turns),
                                move.turns());
    }
    return best;
}

Algorithm shortest_rotation(const Algorithm& rotations) {
    const Facelets held = Facelets().after(rotations);
    const std::vector<Algorithm>& grips = step::all_grips();
    return *std::find_if(grips.begin(), grips.end(),
                         [&](const Algorithm& grip) { return Facelets().after(grip) == held; });
}

} // namespace cubist::speed
