#pragma once

#include "cubist/solve/reduction/shortlist.hpp"

namespace cubist::reduction {

/// A beam search of one phase: a breadth-first search that keeps, of each level, only the
/// positions that the estimates like best.
///
/// A level is a length of the whole solution so far. So a candidate that took a move longer in
/// earlier phases joins a level later, and competes with the children of the others.
class Beam final : public StepSearch {
public:
    Beam(const Step& step, std::span<const Candidate> starts, double effort);

    bool advance() override;

private:
    void offer_start(std::uint32_t candidate);
    void offer_children();
    /// Gives a cost to each of the batch's first `count` positions.
    void evaluate(std::size_t count);
    void close_level();
    /// Returns how many it had to look at for each that was new.
    double keep_chosen();
    bool is_goal(std::span<const Value> values);

    Trail trail_;
    Shortlist shortlist_;
    /// The level that is being filled.
    int length_;
    int last_length_;
    std::uint32_t next_start_ = 0;
    /// The level before it.
    std::vector<Trail::Position> parents_;
    Columns parent_values_;
    std::size_t next_parent_ = 0;
    std::vector<Trail::Position> goals_;
    bool is_over_ = false;

    std::vector<std::uint32_t> entries_;
    Shortlist::Batch batch_;
};

} // namespace cubist::reduction
