#pragma once

#include "cubist/solve/picture/solver.hpp"
#include "cubist/solve/two_phase/guides.hpp"
#include "cubist/solve/unzeroed_stack.hpp"

namespace cubist::picture {

/// Tries ever longer first phases from six views, and finishes each with any phase 2 that keeps the
/// total within a bound. Each solution lowers the bound.
class Sweep {
public:
    /// The most that the bound can be.
    static constexpr int longest = 26;

    /// `resources` must outlive the sweep.
    Sweep(const Resources& resources, const Cubies& cubies, Twists twists);

    /// Starts from the shortest first phase, to find solutions of at most `bound` moves.
    void restart(int bound);
    /// Looks at one batch of nodes. Gives a solution if that found one, which is the shortest yet.
    std::optional<Algorithm> advance();
    /// Whether it is proved that no solution is left within the bound.
    bool is_exhausted() const;

    int bound() const { return bound_; }
    int depth() const { return depth_; }
    std::uint64_t nodes() const { return nodes_; }

private:
    /// One cache line.
    struct Node {
        Cubies cubies;
        Twists twists;
        /// Below `two_phase::sides` for the cube, and from there on for its inverse.
        std::uint8_t view = 0;
        /// A state of `two_phase::PhaseRules`.
        std::uint8_t state = 0;
        std::uint8_t length = 0;
        /// How many of its steps are pre-moves: the last moves of a solution, made before the cube.
        std::uint8_t premoves = 0;
        /// The pre-moves from the last to the first, the steps of phase 1, and those of phase 2.
        std::array<std::uint8_t, longest> steps{};
    };
    using Stack = UnzeroedStack<Node>;

    static constexpr std::size_t batch_size = 32;

    /// Moves nodes from the top of a stack to `batch_`, and gives their number.
    std::size_t take_batch(Stack& stack);
    bool is_idle() const;
    void advance_premoves();
    template <class Simd> void advance_phase1();
    template <class Simd> void advance_phase2();
    template <class Simd> void push_children(const Node& node, StepMask steps, int phase);
    /// Queues the node for phase 2, if that can solve it.
    void end_phase1(const Node& node);
    void record(const Node& node);

    const Resources& resources_;
    const two_phase::Ranks& ranks_ = two_phase::Ranks::get();
    std::vector<Node> views_;
    /// What each step of each phase does to the centres.
    std::array<std::vector<Twists>, 2> step_twists_;
    /// Bit n is set if order n of the middle edges is odd.
    std::uint32_t odd_slice_orders_ = 0;

    int bound_ = 0;
    /// The length of the first phases that are being tried, with their pre-moves.
    int depth_ = 0;
    Stack premoved_;
    /// For each phase.
    std::array<Stack, 2> stacks_;
    std::array<Node, batch_size> batch_;
    std::optional<Algorithm> found_;
    std::uint64_t nodes_ = 0;
};

} // namespace cubist::picture
