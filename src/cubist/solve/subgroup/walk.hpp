#pragma once

#include "cubist/solve/subgroup/coset_distances.hpp"

namespace cubist::subgroup {

/// Lists the ways from a position into the goal of some stored distances, the shortest first. It
/// tries every sequence that could end within their radius, and from there only those that stay
/// near enough.
class Walk {
public:
    Walk(const CosetDistances& distances, const Cubies& position);

    /// Looks at some hundreds of positions at most, and stops at the next way that it finds.
    std::optional<Algorithm> advance();
    /// Every shorter way has been given.
    int length() const { return length_; }
    std::uint64_t nodes() const { return nodes_; }

private:
    struct Node {
        Cubies inverse;
        int left = 0;
        const Run* reached_by = nullptr;
        std::size_t next_run = 0;
    };

    const Run* next_run(Node& node) const;
    Algorithm moves_to(const Run& last) const;

    const CosetDistances* distances_;
    Cubies start_;
    int length_;
    bool begun_ = false;
    std::vector<Node> path_;
    std::uint64_t nodes_ = 0;
};

} // namespace cubist::subgroup
