#pragma once

#include "cubist/cube/puzzle.hpp"
#include "support/checks.hpp"

#include <algorithm>

namespace cubist::testing {

inline const std::vector<Puzzle> every_puzzle{Puzzle(2), Puzzle(3), Puzzle(4),
                                              Puzzle(5), Puzzle(6), Puzzle(7)};

/// Each different turn of any neighbouring layers.
inline Algorithm every_move_of(Puzzle puzzle) {
    Algorithm moves;
    for (const Face face : {Face::U, Face::R, Face::F}) {
        for (int first = 1; first <= puzzle.size(); ++first) {
            for (int last = first; last <= puzzle.size(); ++last) {
                for (int turns = 1; turns <= 3; ++turns) {
                    moves.push_back(puzzle.move(face, first, last, turns));
                }
            }
        }
    }
    return moves;
}

/// Moves of every kind: faces, blocks, inner layers and rotations.
inline Algorithm layer_moves(Puzzle puzzle, Random& random, int count) {
    const Algorithm all = every_move_of(puzzle);
    Algorithm moves;
    std::generate_n(std::back_inserter(moves), count, [&] { return all[random() % all.size()]; });
    return moves;
}

} // namespace cubist::testing
