#pragma once

#include "cubist/solve/subgroup/group.hpp"

#include <limits>

namespace cubist::subgroup {

/// Allowed turns of the two faces on one axis. Any solution merges into runs on changing axes.
struct Run {
    Axis axis = Axis::X;
    int cost = 0;
    Algorithm moves;
    Cubies undoing;
};

/// The cheapest first.
std::vector<Run> runs_of(const MoveSet& moves);

/// The exact distance to a group, for every coset of it that lies within some radius.
///
/// Moves multiply a position on the right, but `Group` names cosets on that side too. So positions
/// are held as their inverses, which a run multiplies on the left, by its `undoing`.
class CosetDistances {
public:
    static constexpr int whole = std::numeric_limits<int>::max() / 2;

    /// Takes in as many whole distances as `effort` moves can find.
    CosetDistances(const MoveSet& moves, Group goal, std::size_t effort);

    const std::vector<Run>& runs() const { return runs_; }
    const Group& goal() const { return goal_; }
    /// `whole` if no coset lies outside.
    int radius() const { return radius_; }
    /// Outside, it is `radius() + 1`.
    int distance(const Cubies& inverse) const;

private:
    /// Five bits for each piece, so that no two cosets are ever confused.
    struct Entry {
        std::uint64_t edges = 0;
        std::uint64_t corners : 40 = 0;
        std::uint64_t distance : 24 = 0;
    };

    static Entry entry_of(const Cubies& coset);
    /// Its own place, or else the empty one where it would go.
    std::size_t place_of(const Entry& entry) const;
    bool insert(const Cubies& coset, int distance);

    std::vector<Run> runs_;
    Group goal_;
    std::vector<Entry> entries_;
    int radius_ = 0;
};

} // namespace cubist::subgroup
