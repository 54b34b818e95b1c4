#include "cubist/solve/reduction/step.hpp"

#include "cubist/solve/reduction/beam.hpp"
#include "cubist/solve/reduction/sweep.hpp"

#include <cmath>

namespace cubist::reduction {

Stickers Step::view_of(const Stickers& cube) const {
    return cube.size() == phase->size ? cube : cube.reduced_to(phase->size, wide_depth);
}

Candidate Step::after(const Candidate& start, std::uint8_t variant,
                      std::span<const std::uint8_t> moves) const {
    Candidate next = start.held_as(phase->variants[variant], moves.size());
    for (const std::uint8_t number : moves) {
        const Generator& move = phase->moves[number];
        next.turn(move.face, move.depth == 2 ? wide_depth : move.depth, move.turns);
    }
    return next;
}

std::unique_ptr<StepSearch> StepSearch::make(const Step& step, std::span<const Candidate> starts,
                                             double effort) {
    if (step.phase->tactic == Tactic::Beam) {
        return std::make_unique<Beam>(step, starts, effort);
    }
    return std::make_unique<Sweep>(step, starts, effort);
}

StepSearch::StepSearch(const Step& step, std::span<const Candidate> starts, double effort)
    : step_(step), phase_(*step.phase), starts_(starts),
      work_(static_cast<std::size_t>(std::ceil(effort * step.share.work))),
      solutions_wanted_(static_cast<std::size_t>(std::ceil(effort * step.share.solutions))) {}

} // namespace cubist::reduction
