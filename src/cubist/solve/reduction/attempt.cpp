#include "cubist/solve/reduction/attempt.hpp"

#include "cubist/cube/error.hpp"

namespace cubist::reduction {

Attempt::Attempt(const Resources& resources, const Stickers& cube, double effort, unsigned seed)
    : resources_(resources), steps_(resources.steps), effort_(effort), candidates_{{cube, {}}} {
    if (seed != 0) {
        const std::vector<Variant>& variants = steps_.front().phase->variants;
        candidates_.front() = candidates_.front().held_as(variants[seed % variants.size()]);
        steps_.front().keeps_grip = true;
    }
    begin_step(effort_);
}

std::optional<Solution> Attempt::advance(std::optional<int> max_length) {
    if (finish_) {
        return finish_->advance(max_length);
    }
    if (!beam_->advance()) {
        end_step();
    }
    return std::nullopt;
}

void Attempt::hurry() {
    if (effort_ > resources_.efforts.least) {
        effort_ = resources_.efforts.least;
        if (beam_) {
            begin_step(effort_);
        }
    }
}

std::uint64_t Attempt::nodes() const {
    return nodes_ + (beam_ ? beam_->nodes() : 0) + (finish_ ? finish_->nodes() : 0);
}

void Attempt::begin_step(double effort) {
    nodes_ += beam_ ? beam_->nodes() : 0;
    step_effort_ = effort;
    beam_.emplace(steps_[step_], candidates_, effort);
}

void Attempt::end_step() {
    std::vector<Candidate> solutions = beam_->take_solutions();
    if (solutions.empty()) {
        // The beam filled up with positions that only look close. A wider one keeps others too.
        if (step_effort_ > 3 * resources_.efforts.most) {
            throw Error(ErrorCode::Internal, "the reduction found no way through the phase \"" +
                                                 steps_[step_].phase->name + "\" for " +
                                                 candidates_.front().cube.facelets().str());
        }
        begin_step(3 * step_effort_);
        return;
    }
    nodes_ += beam_->nodes();
    beam_.reset();
    candidates_ = std::move(solutions);
    if (++step_ < steps_.size()) {
        begin_step(effort_);
    } else {
        finish_.emplace(*resources_.finisher, std::move(candidates_),
                        effort_ * resources_.finishing_nodes);
    }
}

} // namespace cubist::reduction
