#include "cubist/solve/reduction/parity.hpp"

#include "cubist/cube/symmetry.hpp"

namespace cubist::reduction {
namespace {

/// The well-known algorithm for the edge at UF. Its wide moves stand for any range of layers: with
/// the outer one it is shorter, and without it nothing else moves.
constexpr std::string_view edge_flip = "Rw2 B2 U2 Lw U2 Rw' U2 Rw U2 F2 Rw F2 Lw' B2 Rw2";

bool has_solved_centres(const Stickers& cube) {
    const int size = cube.size();
    for (int sticker = 0; sticker < cube.count(); ++sticker) {
        const int row = sticker / size % size;
        const int column = sticker % size;
        const bool is_centre = row % (size - 1) != 0 && column % (size - 1) != 0;
        if (is_centre && cube[sticker] != cube[sticker - (row - 1) * size - (column - 1)]) {
            return false;
        }
    }
    return true;
}

bool has_odd_wings(const Stickers& cube) {
    for (int layer = 2; layer <= cube.size() / 2; ++layer) {
        if (is_odd_order(cube, edges(cube.size(), layer), wing_number)) {
            return true;
        }
    }
    return false;
}

Candidate after_edge_flip(const Stickers& cube, const Matrix& grip, LayerRange layers) {
    Candidate candidate{cube, {}};
    for (const Move move : parse_algorithm(edge_flip)) {
        const Face face = grip * move.face();
        candidate.turn(face, move.is_face_turn() ? 1 : layers.last, move.turns());
        if (!move.is_face_turn() && layers.first > 1) {
            candidate.turn(face, layers.first - 1, 4 - move.turns());
        }
    }
    return candidate;
}

} // namespace

std::vector<std::vector<Candidate>> after_parity_algorithms(const Stickers& cube) {
    std::vector<std::vector<Candidate>> by_algorithm;
    if (!has_solved_centres(cube) || !has_odd_wings(cube)) {
        return by_algorithm;
    }
    const int innermost = cube.size() / 2;
    for (int first = 1; first <= innermost; ++first) {
        for (int last = std::max(first, 2); last <= innermost; ++last) {
            if (has_odd_wings(after_edge_flip(cube, {}, {first, last}).cube)) {
                continue;
            }
            std::vector<Candidate>& candidates = by_algorithm.emplace_back();
            for (const Symmetry& grip : Symmetry::all()) {
                if (!grip.mirrors()) {
                    candidates.push_back(after_edge_flip(cube, grip.matrix(), {first, last}));
                }
            }
        }
    }
    return by_algorithm;
}

} // namespace cubist::reduction
