#pragma once

#include "cubist/solve/analysis/reading.hpp"
#include "cubist/solve/step/solver.hpp"
#include "cubist/solve/step/walk.hpp"

#include <memory>

namespace cubist::analysis {

/// Looks for a shorter way through one leg, a bounded step at a time. The work is counted in nodes,
/// not in seconds, so the answer is the same on every machine.
class BestSearch {
public:
    /// It takes the tables that the leg needs from the store.
    BestSearch(const Frame& frame, const Leg& leg, Metric metric, TableStore& tables);

    /// False once the search is over.
    bool advance();
    /// Nothing only if no way is known at all.
    std::optional<Best> result() const;

private:
    /// One choice of what to solve, such as one pair, held as its solver wants it.
    struct Attempt {
        const step::StepSolver* solver;
        step::Position start;
        /// The rotation from the person's grip. They need not make it, since the moves are renamed.
        Algorithm rotation;
        /// One that they do make first, as in inspection.
        Algorithm shown_rotation;
    };

    void add_pair_attempts(const Frame& frame, const Leg& leg, TableStore& tables);
    void add_first_block_attempts(const Frame& frame, const Leg& leg, TableStore& tables);
    const step::StepSolver* solver_for(const step::StepGoal& goal, std::string_view moves,
                                       TableStore& tables);
    void offer(const Algorithm& moves, Best::Source source);
    bool is_proved() const { return best_ && cost_ >= length(best_->moves, metric_); }

    Metric metric_;
    std::vector<std::unique_ptr<step::StepSolver>> solvers_;
    std::vector<Attempt> attempts_;
    std::optional<Best> best_;
    /// Nothing costs less than this, and the attempts before this one have nothing at this cost.
    int cost_ = 1;
    std::size_t attempt_ = 0;
    std::unique_ptr<step::Walk> walk_;
    std::uint64_t nodes_ = 0;
};

} // namespace cubist::analysis
