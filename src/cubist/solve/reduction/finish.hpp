#pragma once

#include "cubist/solve/reduction/candidate.hpp"
#include "cubist/solve/solver.hpp"

namespace cubist::reduction {

/// Solves reduced cubes as 3x3x3s, for the shortest whole solution.
///
/// A short search of many cubes finds more than a long search of one, since some are lucky.
class Finish {
public:
    /// `reduced` is in order of length. A round searches about this many nodes.
    Finish(const Solver& solver, std::vector<Candidate> reduced, double nodes);

    /// Does a little work, and gives any whole solution that it finds within the limit.
    std::optional<Solution> advance(std::optional<int> max_length);
    const Algorithm& shortest_reduction() const { return reduced_.front().moves; }
    /// Each round is longer than the last.
    int rounds_done() const { return rounds_done_; }
    std::uint64_t nodes() const { return nodes_ + (search_ ? search_->nodes() : 0); }

private:
    void share_out_nodes();
    void next_cube();

    const Solver& solver_;
    std::vector<Candidate> reduced_;
    /// For those that take part in this round.
    std::vector<double> nodes_by_cube_;
    double nodes_in_round_;
    std::size_t current_ = 0;
    std::unique_ptr<Search> search_;
    int rounds_done_ = 0;
    std::uint64_t nodes_ = 0;
};

} // namespace cubist::reduction
