#pragma once

#include "cubist/solve/speed/solver.hpp"
#include "cubist/solve/teaching/cross_colour.hpp"

namespace cubist::cfop {

/// The cross, four pairs, OLL and PLL (docs/speed-methods.md).
class CfopSolver : public speed::SpeedSolver {
public:
    CfopSolver(TableStore& store, const SolverSettings& settings);

private:
    /// They solve the front right pair.
    struct PairSearches {
        /// In R, U and F, as people do, which leave the back left slot alone.
        const step::StepSolver* usual = nullptr;
        /// With L too, to fetch a piece from that slot.
        const step::StepSolver* with_left = nullptr;
    };

    std::vector<speed::Start> starts(const step::Position& cube,
                                     const teaching::Palette& palette) const override;
    bool is_built(const step::Position& cube) const override;
    std::vector<Stage> explain(const speed::Route& route,
                               const teaching::HeldCube& cube) const override;

    /// One bit for each slot.
    unsigned solved_slots(const step::Position& cube) const;
    /// The ways to have at least so many pairs solved, for a cube with at most one too few.
    std::vector<speed::Way> ways_to_pair(int pairs, const step::Position& cube) const;

    /// Any colour will do if there is none.
    std::optional<teaching::CrossColour> colour_;
    /// The cross with the pair of each slot.
    std::vector<step::StepGoal> slot_goals_;
    /// By whether the back right pair must be kept, and then the front left one.
    std::array<std::array<PairSearches, 2>, 2> pair_searches_{};
};

} // namespace cubist::cfop
