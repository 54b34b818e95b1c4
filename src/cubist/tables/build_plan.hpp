#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>

namespace cubist {

/// The work of building a table, in pieces small enough to stop between.
class BuildPlan {
public:
    /// Jobs of about a millisecond that may run in any order, on any thread.
    struct Round {
        std::size_t jobs = 0;
        std::function<void(std::size_t job)> run;
        /// About how much of its pass is done after this round, from 0 to 1.
        double progress = 1;
    };

    /// Gives its next round, once the one before has finished, until it has none.
    using Pass = std::function<std::optional<Round>()>;

    /// Passes run in order. `weight` is their relative cost, for the progress figure.
    void add(double weight, Pass pass);
    void add(double weight, Round only_round);

    /// Runs a few jobs on each thread. False once nothing is left.
    bool advance(unsigned threads);
    double progress() const;
    /// For a job to ask: whether no other runs beside it, so that it needs no atomic writes.
    bool runs_alone() const { return runs_alone_; }

private:
    struct WeightedPass {
        double weight;
        Pass pass;
    };

    bool start_next_round();

    std::deque<WeightedPass> passes_;
    double total_weight_ = 0;
    double finished_weight_ = 0;
    Round round_{0, {}, 0};
    double round_start_ = 0;
    std::size_t next_job_ = 0;
    bool runs_alone_ = false;
};

} // namespace cubist
