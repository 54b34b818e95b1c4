#pragma once

#include "cubist/solve/analysis/best.hpp"
#include "cubist/solve/teaching/palette.hpp"

#include <functional>

namespace cubist::analysis {

/// The work on one solution, a bounded step at a time. It has no clock and starts no thread.
class Analyser {
public:
    /// Every state is compared with every method in every colour, so there must be an end to them.
    static constexpr std::size_t most_moves = 1000;

    /// Solves a whole cube, as it is held.
    using Finisher = std::function<Solution(const Facelets&)>;

    /// `cube` is a legal 3x3x3 in any colours. Throws `LimitExceeded` beyond `most_moves`.
    Analyser(const Facelets& cube, const Algorithm& solution, std::optional<SpeedMethod> forced);

    /// False once the analysis is complete. If the store or `finish` throws, it may be called
    /// again.
    bool advance(TableStore& tables, const Finisher& finish);
    /// The stages are there from the start. Their bests and the moves that finish come with the
    /// work.
    const Analysis& analysis() const { return analysis_; }

private:
    void advance_stage(TableStore& tables);
    void describe_remainder(TableStore& tables, const Finisher& finish);
    Algorithm finishing_moves(TableStore& tables, const Finisher& finish) const;

    teaching::Palette palette_;
    step::Position start_;
    std::optional<Reading> reading_;
    Analysis analysis_;
    /// The stage that is being worked on, and its search.
    std::size_t stage_ = 0;
    std::optional<BestSearch> search_;
};

} // namespace cubist::analysis
