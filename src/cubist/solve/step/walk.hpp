#pragma once

#include "cubist/solve/step/solver.hpp"

namespace cubist::step {

/// Lists the solutions of exactly one cost, by a depth-first search. They come in the same order
/// whatever tables the solver has. It must not outlive the solver.
class Walk {
public:
    /// A detour meets the goal before its end, as a cross does that ends in U.
    enum class Detours { Allowed, Refused };

    Walk(const StepSolver& solver, const Position& start, int cost,
         Detours detours = Detours::Refused);

    /// Visits a few thousand nodes at most, and stops at the next solution.
    std::optional<Algorithm> advance();
    bool is_over() const { return depth_ < 0; }
    /// Cubes looked up so far.
    std::uint64_t nodes() const { return nodes_; }

private:
    /// A cube on the way from the start. Its coordinates are in `rows_`.
    struct Node {
        /// The cost that is still to be spent.
        int left = 0;
        int run = Generators::no_run;
        /// The turn that is being tried, and those still to be.
        int turn = 0;
        TurnSet pending = 0;
    };

    TurnSet promising_turns(const Pruning& pruning);
    std::optional<Algorithm> solution_of(int length) const;

    const StepSolver* solver_;
    Position start_;
    Detours detours_;
    std::vector<Node> path_;
    /// For each node and coordinate, what each turn makes of its value.
    std::vector<const Coordinate::Value*> rows_;
    int depth_ = -1;
    bool has_begun_ = false;
    std::uint64_t nodes_ = 0;
};

/// The first solution of the least cost, if there is one of at most `most`. It adds no tables.
std::optional<Algorithm> shortest(const StepSolver& solver, const Position& start, int most);

} // namespace cubist::step
