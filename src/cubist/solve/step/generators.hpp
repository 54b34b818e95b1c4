#pragma once

#include "cubist/solve/step/grips.hpp"
#include "cubist/solve/step/position.hpp"

#include <algorithm>
#include <vector>

namespace cubist::step {

/// One bit for each turn of some `Generators`.
using TurnSet = std::uint64_t;

/// What a search does in one go: a move, or in the axial metrics two that are made together.
struct Turn {
    Algorithm moves;
    int cost = 1;
    Position effect;
};

/// The moves that a step may use, with their costs, and the orders in which a search tries them.
///
/// Moves on one axis commute, and a run is as many of them as come in a row. Each run is tried in
/// one order only, and not at all if a cheaper one does the same, as r does for R M'.
class Generators {
public:
    static constexpr int most_turns = 64;
    /// The run before the first move.
    static constexpr int no_run = 0;

    /// A quarter turn in `listed` allows every turn of its layers, and a half turn only itself.
    /// Throws `InvalidArgument` if nothing turns, and `LimitExceeded` beyond `most_turns`.
    Generators(Puzzle puzzle, const Algorithm& listed, Metric metric);

    Puzzle puzzle() const { return puzzle_; }
    Metric metric() const { return metric_; }
    const Algorithm& listed() const { return listed_; }

    /// Rotations cost nothing, so they are no turns. A search has in their place every move that
    /// they bring within reach: with R and y, it turns F, L and B too.
    const std::vector<Turn>& turns() const { return turns_; }
    int cost_of(int turn) const { return costs_[turn]; }
    TurnSet followers(int run) const { return runs_[run].followers; }
    int run_after(int run, int turn) const { return runs_[run].next[turn]; }
    /// The turns that cost at most this.
    TurnSet costing_at_most(int cost) const { return within_cost_[std::min(cost, dearest)]; }
    /// How many sequences a search tries of exactly this cost, if it prunes none.
    double sequences(int cost) const;

    /// The listed rotations.
    const Algorithm& rotations() const { return rotations_; }
    /// A search's moves in the listed ones, with a rotation wherever the next move needs it.
    Algorithm spell(const Algorithm& moves) const;

private:
    /// A slice's half turn, in quarter turns.
    static constexpr int dearest = 4;

    struct Run {
        TurnSet followers = 0;
        std::array<std::uint16_t, most_turns> next{};
        Axis axis = Axis::X;
        int cost = 0;
    };

    void make_turns();
    void add_runs(Axis axis);
    bool is_listed(Move move) const;

    Puzzle puzzle_;
    Metric metric_;
    Algorithm listed_;
    Algorithm rotations_;
    std::vector<Turn> turns_;
    std::array<int, most_turns> costs_{};
    std::vector<Run> runs_;
    std::array<TurnSet, dearest + 1> within_cost_{};
};

} // namespace cubist::step
