#include "cubist/solve/step/default_moves.hpp"

#include "cubist/solve/step/grips.hpp"

#include <algorithm>

namespace cubist::step {

Algorithm default_moves(Puzzle puzzle, Metric metric, bool ends_in_any_grip) {
    const int size = puzzle.size();
    const bool is_by_layer = metric == Metric::Stm;
    Algorithm moves;
    for (const Face face : all_faces) {
        const bool is_far = face != positive_face(axis_of(face));
        for (int depth = 1; depth <= (is_by_layer && !is_far ? size + 1 : size) / 2; ++depth) {
            if (!is_far || !ends_in_any_grip || 2 * depth < size || (is_by_layer && depth > 1)) {
                moves.push_back(puzzle.move(face, is_by_layer ? depth : 1, depth));
            }
        }
    }
    return moves;
}

Algorithm with_slices(const Algorithm& face_turns, const Algorithm& listed) {
    const auto is_listed = [&](Move slice) {
        return std::any_of(listed.begin(), listed.end(), [&](Move own) {
            return own.turns() != 2 && own.with_turns(slice.turns()) == slice;
        });
    };
    Algorithm moves;
    Algorithm drift;
    for (const Move turn : face_turns) {
        const Move move = renamed(Puzzle(3), turn, drift);
        const Move slice(move.face(), -move.turns(), Layers::Middle);
        if (!moves.empty() && moves.back() == Move(opposite(move.face()), -move.turns()) &&
            is_listed(slice)) {
            moves.back() = slice;
            drift.emplace_back(move.face(), -move.turns(), Layers::Whole);
        } else {
            moves.push_back(move);
        }
    }
    return moves;
}

} // namespace cubist::step
