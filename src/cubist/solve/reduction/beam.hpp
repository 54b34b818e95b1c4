#pragma once

#include "cubist/solve/reduction/shortlist.hpp"

namespace cubist::reduction {

/// A beam search of one phase: a breadth-first search that keeps, of each level, only the
/// positions that the estimates like best.
///
/// A level is a length of the whole solution so far. So a candidate that took a move longer in
/// earlier phases joins a level later, and competes with the children of the others.
class Beam {
public:
    /// `starts` are in order of length, and must outlive this.
    Beam(const Step& step, std::span<const Candidate> starts, double effort);

    /// Does a little work. False once it is over.
    bool advance();
    /// Shortest first. There are none if the beam lost its way.
    std::vector<Candidate> take_solutions() { return std::move(solutions_); }
    std::uint64_t nodes() const { return nodes_; }

private:
    void offer_start(std::uint32_t candidate);
    void offer_children();
    void close_level();
    void keep_best();

    const Step& step_;
    const Phase& phase_;
    std::span<const Candidate> starts_;
    std::size_t width_;
    std::size_t solutions_wanted_;

    Trail trail_;
    Shortlist shortlist_;
    /// The level that is being filled.
    int length_;
    int last_length_;
    std::uint32_t next_start_ = 0;
    /// The level before it, cheapest first.
    std::vector<Trail::Position> parents_;
    Columns parent_values_;
    std::size_t next_parent_ = 0;
    std::vector<Trail::Position> goals_;
    std::vector<Candidate> solutions_;
    bool is_over_ = false;
    std::uint64_t nodes_ = 0;

    // One batch of positions.
    Columns values_;
    std::vector<std::uint32_t> entries_;
    std::vector<std::uint16_t> costs_;
};

} // namespace cubist::reduction
