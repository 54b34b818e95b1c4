#include "cubist/solve/scramble/big_scramble.hpp"

#include "cubist/cube/error.hpp"
#include "cubist/cube/puzzle.hpp"
#include "cubist/cube/random_state.hpp"

namespace cubist {

bool is_too_easy_to_scramble(const Facelets& position) {
    const Puzzle puzzle(position.size());
    // A turn from L, D or B is one of these and a rotation.
    for (const Face face : {Face::U, Face::R, Face::F}) {
        for (int depth = 1; depth < puzzle.size(); ++depth) {
            for (int turns = 1; turns <= 3; ++turns) {
                if (position.after({puzzle.move(face, 1, depth, turns)}).is_solved()) {
                    return true;
                }
            }
        }
    }
    return position.is_solved();
}

Facelets draw_big_position(Random& random, int size) {
    Facelets position = random_facelets(random, size);
    while (is_too_easy_to_scramble(position)) {
        position = random_facelets(random, size);
    }
    return position;
}

Algorithm big_scramble(const Solver& solver, const Facelets& position,
                       const std::atomic<bool>* cancel) {
    // A solution may end in any grip, so its plain inverse would make the position in other
    // colours.
    const Solution solution = solver.solve_stickers(
        Facelets(position.size()), {.cancel = cancel, .target_stickers = position});
    if (cancel != nullptr && *cancel) {
        throw Error(ErrorCode::Cancelled, "cancelled before the scramble was made");
    }
    // As in the WCA's scrambles, which turn Rw and never Lw.
    return Puzzle(position.size()).without_rotations(solution.moves);
}

} // namespace cubist
