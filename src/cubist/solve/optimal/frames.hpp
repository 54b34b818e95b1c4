#pragma once

// The search sees a solution as runs of turns, each on one axis, and keeps a position in a frame
// that makes the axes of the remaining solution's first and last runs the U-D axis.

#include "cubist/solve/move_set.hpp"
#include "cubist/solve/steps.hpp"

#include <optional>

namespace cubist::optimal {

/// A frame is the cube as a `side_symmetry` shows it.
inline constexpr int frames = 3;

/// A position, and a claim about the rest of its solution: a run on the first frame's axis that
/// costs `first_cost`, then turns that cost `core`, then any run on the last frame's axis.
struct Node {
    /// For a position x: (last frame)' x (first frame). The first run multiplies this on the
    /// right and the last run on the left, both with turns of U and D.
    Cubies cubies;
    Cubies inverse;
    /// The runs made so far, as `AxisTurn::id`. A run of no turns marks a `reversed` node.
    std::array<std::uint8_t, 25> runs;
    std::uint8_t run_count;
    std::uint8_t first_frame;
    std::uint8_t last_frame;
    std::uint8_t first_cost;
    /// -1 if the first run is also the last.
    std::int8_t core;
    /// The number of the task that it descends from.
    std::uint16_t task;
};

/// How far the first frame is turned from the last: 0, 1 or 2.
constexpr int skew_of(int first_frame, int last_frame) {
    return first_frame - last_frame + (first_frame < last_frame ? frames : 0);
}

/// A way to refine a node's claim. It leaves a core that is shorter by one.
struct alignas(32) Branch {
    Cubies cubies;
    Cubies inverse;
    /// The run that is made. With none, the first run is claimed to cost one more.
    std::uint8_t run = 0;
    bool has_run = false;
    std::uint8_t first_frame = 0;
    std::uint8_t first_cost = 0;
    /// The child's skew, by its last frame.
    std::array<std::uint8_t, frames> skews{};
};

/// The branches of every node, for one move set.
class Branching {
public:
    /// No run costs more than a half turn of both faces does in quarter turns.
    static constexpr int max_cost = 4;
    static constexpr std::size_t max_branches = 32;

    explicit Branching(const MoveSet& moves);

    std::span<const Branch> of(const Node& node) const {
        return branches_[node.first_frame][node.first_cost];
    }

    /// The branches of the child that a branch makes.
    std::span<const Branch> after(const Branch& branch) const {
        return branches_[branch.first_frame][branch.first_cost];
    }

    /// The same, less the claim that a cheapest run costs one more.
    std::span<const Branch> cheap_after(const Branch& branch) const {
        const std::span<const Branch> all = after(branch);
        return branch.first_cost == 1 && !all.empty() && !all.back().has_run
                   ? all.first(all.size() - 1)
                   : all;
    }

    /// The claim that a solution of `cube` starts and ends on these frames' axes.
    static Node root(const Cubies& cube, int first_frame, int last_frame, int core);

    /// The same claim about the inverse position, so that the search goes on from the other end.
    /// The runs so far become the end of the solution. The node's `first_cost` must be 1.
    static Node reversed(Node node);

    template <class Simd>
    static void make_child(const Node& node, const Branch& branch, Node& child) {
        child = node;
        child.cubies = Simd::compose(node.cubies, branch.cubies);
        child.inverse = Simd::compose(branch.inverse, node.inverse);
        child.runs[node.run_count] = branch.run;
        child.run_count = node.run_count + (branch.has_run ? 1 : 0);
        child.first_frame = branch.first_frame;
        child.first_cost = branch.first_cost;
        child.core = static_cast<std::int8_t>(node.core - 1);
    }

    /// For a node without a core: the whole solution, if the last run can end it.
    std::optional<Algorithm> finish(const Node& node) const;

private:
    struct Run {
        Cubies cubies;
        AxisTurn turn;
    };

    std::array<std::vector<Run>, frames> runs_;
    std::array<std::array<std::vector<Branch>, max_cost + 1>, frames> branches_;
};

/// The axis that a frame makes the U-D axis.
Axis frame_axis(int frame);

} // namespace cubist::optimal
