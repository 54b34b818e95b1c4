#pragma once

#include "cubist/solve/step/solver.hpp"

namespace cubist::step {

/// Lists the solutions of exactly one cost. They come in the same order whatever tables the solver
/// has. It must not outlive the solver.
///
/// It goes depth first, but with a batch of cubes at each depth in place of one. A lookup mostly
/// waits for memory, and a batch has hundreds of lookups that can wait together.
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
    /// A cube that some turns make of the start.
    struct Node {
        /// Its place in the layer before, and the turn from there.
        std::uint16_t parent = 0;
        std::uint8_t turn = 0;
        /// The cost that is still to be spent.
        std::uint8_t left = 0;
    };

    /// Cubes at one depth that no table has ruled out.
    struct Layer {
        std::vector<Node> nodes;
        std::vector<std::uint16_t> runs;
        /// For each node and coordinate, what each turn makes of its value.
        std::vector<const Coordinate::Value*> rows;
        /// The first node that has not been gone into.
        std::size_t next = 0;
    };

    void list_children(Layer& layer);
    void keep_within_perimeter(const Layer& parents, const Perimeter& perimeter);
    void keep_within_distance(const Layer& parents, const DistanceTable& table, int known_within);
    void descend();
    std::optional<Algorithm> solution_at(std::size_t node) const;

    const StepSolver* solver_;
    Position start_;
    Detours detours_;
    std::size_t width_;
    std::vector<Layer> layers_;
    int depth_ = -1;
    std::uint64_t nodes_ = 0;

    /// The children of the batch at hand, of which the first `child_count_` are still in question.
    std::vector<Node> children_;
    std::size_t child_count_ = 0;
    /// For each of those, where to look it up.
    std::vector<std::uint64_t> lookups_;
    /// By parent and turn.
    std::vector<Perimeter::Key> keys_;
};

/// The first solution of the least cost, if there is one of at most `most`. It adds no tables.
std::optional<Algorithm> shortest(const StepSolver& solver, const Position& start, int most);

} // namespace cubist::step
