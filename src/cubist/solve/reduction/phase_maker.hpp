#pragma once

#include "cubist/solve/reduction/arrangement.hpp"
#include "cubist/solve/reduction/phase.hpp"

namespace cubist::reduction {

using Rotations = std::vector<Matrix>;

/// Puts a phase together. Each coordinate that is added gets a number, for estimates to name it by.
class PhaseMaker {
public:
    /// The goal is whatever the `later` moves can solve.
    PhaseMaker(PhaseName name, Tactic tactic, int size, Generators moves, Generators later = {});

    std::size_t add(View view);
    std::size_t add_subset(Places places, Label label);
    std::size_t add_four_edges(Places places);
    std::size_t add_all_edges(const Places& wings);

    /// An `extra` coordinate must be a view's.
    void estimate(std::size_t listed, std::optional<std::size_t> extra = {});
    void estimate_pairing(std::size_t first, std::size_t second);
    void estimate_subset(std::size_t subset, std::unique_ptr<Indexing> indexing);
    void count_mismatches(std::size_t first, std::size_t second);

    /// The phase is tried in each grip with each renaming of the colours.
    Phase finish(const Rotations& grips, const Rotations& renamings, std::size_t choices = 1);

private:
    void add_estimate(Estimate estimate, std::optional<std::size_t> extra = {});
    std::size_t add(std::unique_ptr<Coordinate> coordinate, Value count);

    Phase phase_;
    Generators later_;
    /// How many values each coordinate has, if it is `Listed`.
    std::vector<Value> counts_;
};

} // namespace cubist::reduction
