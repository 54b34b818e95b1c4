#pragma once

#include "cubist/solve/search.hpp"
#include "cubist/solve/subgroup/walk.hpp"

namespace cubist::subgroup {

/// Follows each way through the first stage with a shortest way through every later one. It never
/// ends, and proves nothing.
class StagedSearch final : public Search {
public:
    StagedSearch(std::span<const CosetDistances> stages, Metric metric, const Cube& cube);

    bool advance() override;
    std::uint64_t nodes() const override { return nodes_; }

private:
    std::span<const CosetDistances> stages_;
    Metric metric_;
    Walk first_;
    /// The stage under way, if it is not the first, and the moves that led to it.
    std::optional<Walk> later_;
    std::size_t stage_ = 0;
    Algorithm so_far_;
    std::uint64_t nodes_ = 0;
};

} // namespace cubist::subgroup
