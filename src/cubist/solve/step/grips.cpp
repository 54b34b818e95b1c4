#include "cubist/solve/step/grips.hpp"

#include "cubist/cube/geometry.hpp"

#include <algorithm>

namespace cubist::step {
namespace {

Matrix matrix_of(const Algorithm& rotations) {
    Matrix whole;
    for (const Move move : rotations) {
        whole = rotation(move.face(), move.turns()) * whole;
    }
    return whole;
}

} // namespace

std::vector<Algorithm> grips_by(const Algorithm& rotations) {
    std::vector<Algorithm> grips(1);
    std::vector<Matrix> seen(1);
    for (std::size_t next = 0; next < grips.size(); ++next) {
        for (const Move move : rotations) {
            const Matrix whole = rotation(move.face(), move.turns()) * seen[next];
            if (std::find(seen.begin(), seen.end(), whole) == seen.end()) {
                seen.push_back(whole);
                grips.push_back(grips[next] + Algorithm{move});
            }
        }
    }
    return grips;
}

const std::vector<Algorithm>& all_grips() {
    static const std::vector<Algorithm> grips =
        grips_by(parse_algorithm("y y' y2 x x' x2 z z' z2"));
    return grips;
}

Move renamed(Puzzle puzzle, Move move, const Algorithm& rotation) {
    const LayerRange layers = layers_of(puzzle.size(), move);
    return puzzle.move(matrix_of(rotation) * move.face(), layers.first, layers.last, move.turns());
}

Algorithm renamed(Puzzle puzzle, const Algorithm& moves, const Algorithm& rotation) {
    Algorithm result = moves;
    for (Move& move : result) {
        move = renamed(puzzle, move, rotation);
    }
    return result;
}

} // namespace cubist::step
