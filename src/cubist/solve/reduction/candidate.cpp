#include "cubist/solve/reduction/candidate.hpp"

namespace cubist::reduction {

Candidate Candidate::held_as(const Variant& variant, std::size_t more_moves) const {
    Candidate held{variant.of(cube), {}};
    held.moves.reserve(moves.size() + more_moves);
    held.moves += moves;
    for (const Face face : all_faces) {
        held.given_faces[index(variant.grip()[index(face)])] = given_faces[index(face)];
    }
    return held;
}

void Candidate::turn(Face face, int depth, int turns) {
    const Puzzle puzzle(cube.size());
    cube = cube.after(sticker_sources(cube.size(), puzzle.move(face, 1, depth, turns)));
    moves.push_back(puzzle.move(given_faces[index(face)], 1, depth, turns));
}

} // namespace cubist::reduction
