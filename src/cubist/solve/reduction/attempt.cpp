#include "cubist/solve/reduction/attempt.hpp"

#include "cubist/cube/error.hpp"

namespace cubist::reduction {

Attempt::Attempt(const Resources& resources, std::vector<Candidate> starts, double effort,
                 unsigned seed)
    : resources_(resources), starts_(std::move(starts)), effort_(effort), seed_(seed) {
    begin_chain(resources.chain());
}

std::optional<Solution> Attempt::advance(std::optional<int> max_length) {
    if (finish_) {
        return finish_->advance(max_length);
    }
    if (!search_) {
        // The step found nothing, which may be the fault of its table.
        if (!resources_.has_large_table(*step_.phase) || !resources_.audit()) {
            try_again();
        }
    } else if (!search_->advance()) {
        end_step();
    }
    return std::nullopt;
}

void Attempt::hurry() {
    if (effort_ > chain_->efforts.least) {
        effort_ = chain_->efforts.least;
        if (search_) {
            begin_step(effort_);
        }
    }
}

std::uint64_t Attempt::nodes() const {
    return nodes_ + (search_ ? search_->nodes() : 0) + (finish_ ? finish_->nodes() : 0);
}

void Attempt::begin_chain(const Chain& chain) {
    chain_ = &chain;
    step_number_ = 0;
    step_ = chain.steps.front();
    candidates_ = starts_;
    if (seed_ != 0) {
        const std::vector<Variant>& variants = step_.phase->variants;
        for (Candidate& candidate : candidates_) {
            candidate = candidate.held_as(variants[seed_ % variants.size()]);
        }
        step_.keeps_grip = true;
    }
    begin_step(effort_);
}

void Attempt::begin_step(double effort) {
    nodes_ += search_ ? search_->nodes() : 0;
    step_effort_ = effort;
    search_ = StepSearch::make(step_, candidates_, effort);
}

void Attempt::end_step() {
    std::vector<Candidate> solutions = search_->take_solutions();
    nodes_ += search_->nodes();
    search_.reset();
    if (solutions.empty()) {
        return;
    }
    candidates_ = std::move(solutions);
    if (++step_number_ < chain_->steps.size()) {
        step_ = chain_->steps[step_number_];
        begin_step(effort_);
    } else {
        finish_.emplace(resources_.finisher(), std::move(candidates_),
                        effort_ * chain_->finishing_nodes);
    }
}

void Attempt::try_again() {
    const bool is_table_unfit =
        &resources_.chain() != chain_ || step_.phase->tactic == Tactic::Sweep;
    if (resources_.has_large_table(*step_.phase) && is_table_unfit) {
        begin_chain(resources_.small_chain());
        return;
    }
    // The beam filled up with positions that only looked close. A wider one keeps others too.
    constexpr int most_patience = 100;
    if (step_.share.patience > most_patience) {
        throw Error(ErrorCode::Internal, "a bug in the solver left it no way to reduce " +
                                             starts_.front().cube.facelets().str());
    }
    const bool can_widen = step_effort_ < chain_->efforts.most;
    step_.share.patience += can_widen ? 2 : 20;
    begin_step(can_widen ? 2 * step_effort_ : step_effort_);
}

} // namespace cubist::reduction
