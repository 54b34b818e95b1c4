#pragma once

#include "cubist/solve/reduction/candidate.hpp"

namespace cubist::reduction {

/// How much work a step does for each unit of effort.
struct Share {
    /// A beam's width, or a sweep's nodes.
    double work = 1;
    /// How many solutions it hands on, at most.
    double solutions = 1;
    /// A beam that has no solution after this many moves has lost its way.
    int patience = 40;
};

/// A phase at its place in the reduction of some size, which may be bigger than its own.
struct Step {
    const Phase* phase = nullptr;
    Share share;
    /// On a bigger cube, how many layers the phase's wide moves turn.
    int wide_depth = 2;
    /// Whether an earlier step has settled the grip, so that only the first variant will do.
    bool keeps_grip = false;

    std::uint8_t variant_count() const { return keeps_grip ? 1 : phase->variants.size(); }
    /// The cube that the phase sees.
    Stickers view_of(const Stickers& cube) const;
    /// The candidate after some of the phase's moves, given by their numbers.
    Candidate after(const Candidate& start, std::uint8_t variant,
                    std::span<const std::uint8_t> moves) const;
};

/// Takes candidates through a step, a little at a time.
class StepSearch {
public:
    /// `starts` are in order of length. They and the step must outlive the search.
    static std::unique_ptr<StepSearch> make(const Step& step, std::span<const Candidate> starts,
                                            double effort);
    virtual ~StepSearch() = default;

    /// False once it is over.
    virtual bool advance() = 0;
    /// Shortest first. There are none if it gave up.
    std::vector<Candidate> take_solutions() { return std::move(solutions_); }
    std::uint64_t nodes() const { return nodes_; }

protected:
    /// Less than a millisecond's work.
    static constexpr std::uint64_t nodes_in_advance = 5000;

    StepSearch(const Step& step, std::span<const Candidate> starts, double effort);

    const Step& step_;
    const Phase& phase_;
    std::span<const Candidate> starts_;
    std::size_t work_;
    std::size_t solutions_wanted_;
    std::vector<Candidate> solutions_;
    std::uint64_t nodes_ = 0;
};

} // namespace cubist::reduction
