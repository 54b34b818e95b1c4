#pragma once

#include "cubist/cube/input.hpp"
#include "cubist/cube/random_state.hpp"
#include "cubist/solve/reduction/solver.hpp"
#include "solve/two_phase/fixtures.hpp"
#include "support/puzzles.hpp"

namespace cubist::testing {

using reduction::ReductionSolver;

inline const ReductionSolver& small_reducer(int size) {
    static std::map<int, ReductionSolver> solvers;
    const SolverSettings settings{.tables = TableChoice::Small, .size = size};
    return solvers.try_emplace(size, SharedStore::get(), settings).first->second;
}

inline Facelets big_cube(int size, std::string_view moves) {
    return Facelets(size).after(Puzzle(size).parse(moves));
}

/// Solves, and checks the answer on the stickers and as WCA notation.
inline Solution reduce(const Solver& solver, const Facelets& cube,
                       const SolveOptions& options = {}) {
    Solution solution = solver.solve_stickers(cube, options);
    const Facelets reached = cube.after(solution.moves);
    if (options.target_stickers) {
        EXPECT_EQ(held_like(reached, *options.target_stickers), *options.target_stickers);
    } else {
        EXPECT_TRUE(reached.is_solved()) << cube.str();
    }
    EXPECT_EQ(solution.length, std::ssize(solution.moves));
    for (const Move move : solution.moves) {
        const LayerRange layers = layers_of(cube.size(), move);
        EXPECT_TRUE(layers.first == 1 && 2 * layers.last <= cube.size()) << to_string(move);
    }
    return solution;
}

inline Solution reduce(const Facelets& cube, const SolveOptions& options = {}) {
    return reduce(small_reducer(cube.size()), cube, options);
}

/// With no time at all, a search takes its least effort.
inline const SolveOptions in_a_hurry{.time = std::chrono::seconds(0)};

/// They flip one paired edge, and swap two, on a 4x4x4.
inline constexpr std::string_view flip_parity = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";
inline constexpr std::string_view swap_parity = "2R2 U2 2R2 Uw2 2R2 2U2";

} // namespace cubist::testing
