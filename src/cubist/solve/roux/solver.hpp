#pragma once

#include "cubist/solve/speed/solver.hpp"
#include "cubist/solve/teaching/cross_colour.hpp"

namespace cubist::roux {

/// Two blocks, CMLL and the last six edges (docs/speed-methods.md).
class RouxSolver : public speed::SpeedSolver {
public:
    RouxSolver(TableStore& store, const SolverSettings& settings);

private:
    std::vector<speed::Start> starts(const step::Position& cube,
                                     const teaching::Palette& palette) const override;
    bool is_built(const step::Position& cube) const override;
    std::vector<Stage> explain(const speed::Route& route,
                               const teaching::HeldCube& cube) const override;

    /// A way to pick the cube up, for one choice of the first block's colours.
    struct Grip {
        Face bottom;
        Face left;
        /// The rotation that would bring those centres to D and L.
        step::Position colours;
        /// The block does not mind where the centres of the M slice are, so this may add an x.
        Algorithm inspection;
        step::Position inspected;
    };

    static std::vector<Grip> make_grips();

    /// Any colour will do where there is none.
    std::optional<teaching::CrossColour> bottom_;
    std::optional<teaching::CrossColour> left_;
    std::vector<Grip> grips_ = make_grips();
    step::StepGoal blocks_{3};
};

} // namespace cubist::roux
