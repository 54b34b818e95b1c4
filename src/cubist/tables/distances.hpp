#pragma once

#include "cubist/tables/build_plan.hpp"
#include "cubist/tables/state_grid.hpp"

#include <atomic>
#include <memory>
#include <span>

namespace cubist {

/// A breadth-first search for the distance of every state of a grid from its goal.
///
/// Each row pulls from its neighbours' finished levels and writes only to itself. So threads
/// share no writes, and states that are their own symmetric image need no special care.
class DistanceSearch {
public:
    explicit DistanceSearch(const StateGrid& grid);

    /// The round that finds the next level, until every state has its distance.
    std::optional<BuildPlan::Round> next_round();

    const std::uint8_t* row(std::size_t row) const { return distances_ + row * grid_.columns; }

private:
    /// A set of states: one bit each, in whole words for each row.
    struct Level {
        std::vector<std::uint64_t> words;
        std::vector<std::uint32_t> row_counts;
    };

    struct Source {
        StateGrid::Link link;
        const std::uint64_t* words;
    };

    Level& level(int depth) { return levels_[depth % levels_.size()]; }
    void search_row(std::size_t row, std::vector<Source>& sources,
                    std::vector<std::uint16_t>& open);
    void spread(std::span<const Source> sources, std::uint64_t* found) const;
    void gather(std::span<const Source> sources, std::span<std::uint16_t> open,
                std::uint64_t* found) const;
    void record(std::size_t row);

    const StateGrid& grid_;
    std::size_t words_per_row_;
    std::vector<std::vector<std::uint16_t>> inverse_maps_;
    std::shared_ptr<std::byte> memory_;
    std::uint8_t* distances_;
    std::vector<Level> levels_; ///< The newest ones, as far back as the dearest step reaches.
    Level unseen_;
    int depth_ = 0;
    std::atomic<std::size_t> seen_ = 0;
    std::size_t seen_before_ = 0;
    std::size_t idle_rounds_ = 0;
};

} // namespace cubist
