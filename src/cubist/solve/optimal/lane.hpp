#pragma once

#include "cubist/solve/optimal/backlog.hpp"
#include "cubist/solve/optimal/solver.hpp"
#include "cubist/solve/optimal/sweep.hpp"

namespace cubist::optimal {

/// One thread's part in a sweep: a depth-first search that has many lookups under way at a time,
/// so that it never waits for one cache miss.
class Lane final : public Search::Helper {
public:
    Lane(std::shared_ptr<Sweep> sweep, const OptimalSolver::Resources& resources);

    /// False once the sweep has no more for it.
    bool advance() override;
    std::uint64_t lookups() const { return lookups_; }

private:
    static constexpr std::size_t batch_size = 32;
    static constexpr std::size_t most_lookups = batch_size * Branching::max_branches;

    /// A node that is only hashed.
    struct alignas(64) Leaf {
        Cubies cubies;
        std::uint64_t fingerprint;
        std::uint32_t ticket;
        std::uint32_t skew;
        std::uint32_t effect;
    };

    template <class Simd> bool work();
    template <class Simd> void expand();
    template <class Simd> void add_every_child(std::span<const Node> parents);
    template <class Simd> void add_likely_children(std::span<const Node> parents);
    template <class Simd> void postpone_grandchildren(const Node& node);
    const Spot* locate(std::span<const Backlog::Entry> due);
    template <class Simd> void rebuild_hits();
    template <class Simd> void settle(std::span<const Backlog::Entry> due, std::size_t fetched);
    template <class Simd> void screen(UnzeroedStack<Node>& suspects, const Filter& filter);

    std::shared_ptr<Sweep> sweep_;
    const OptimalSolver::Resources& resources_;
    /// The longest core that a filter knows.
    int top_;
    bool has_joined_ = false;
    std::uint64_t lookups_ = 0;

    /// The cores get shorter towards the top.
    UnzeroedStack<Node> open_;
    Backlog backlog_;
    UnzeroedStack<Backlog::Entry> hits_;
    /// Nodes that have passed one test of two: from the backlog, and from a batch.
    UnzeroedStack<Node> deep_suspects_;
    UnzeroedStack<Node> suspects_;
    UnzeroedStack<Node> parents_;
    UnzeroedStack<Leaf> leaves_;
    UnzeroedStack<Spot> spots_;
    UnzeroedStack<std::uint32_t> origins_;
};

} // namespace cubist::optimal
