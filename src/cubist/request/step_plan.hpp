#pragma once

#include "cubist/request/solvers.hpp"
#include "cubist/request/step_text.hpp"
#include "cubist/solve/step/attempt.hpp"

namespace cubist::request {

/// A request's step for cubes of one size: its goal, moves and places, and the solvers for those.
/// Threads may share it.
class StepPlan {
public:
    /// Its arguments must outlive it. Throws `InvalidArgument` if they do not suit the size.
    StepPlan(const Request& request, const Context& context, const GoalChoice& choice, int size);

    const Algorithm& listed_moves() const { return moves_; }
    bool has_several_places() const { return places_.size() > 1; }

    /// One for each place and side where the goal is within reach. Throws `NoSolution` if none is.
    std::vector<step::Attempt> attempts_on(const Facelets& cube) const;

private:
    /// What the step is in one place, for one cube.
    struct Variant {
        /// Pieces that must end solved besides those of the goal.
        std::string kept;
        Algorithm moves;
        bool centres_are_home = true;
    };

    struct Tools {
        std::shared_ptr<const step::StepGoal> goal;
        std::shared_ptr<const step::StepSolver> solver;
    };

    std::vector<step::GoalPlace> places_for(const step::Position& cube,
                                            const teaching::Palette& palette) const;
    step::Position turned_to(const step::Position& cube, const Algorithm& grip) const;
    std::vector<step::Position> readings_of(const Facelets& cube, const step::Position& held) const;
    Variant variant_for(const step::Position& turned, const Algorithm& grip) const;
    Tools tools_for(const Variant& variant) const;

    const Request& request_;
    const Context& context_;
    const GoalChoice& choice_;
    Puzzle puzzle_;
    /// An even cube has no centres to say how it is held, and a solved one needs none.
    bool ends_in_any_grip_;
    step::StepGoal goal_;
    Algorithm moves_;
    std::vector<step::GoalPlace> places_;

    mutable std::mutex mutex_;
    mutable std::map<std::string, Tools> tools_;
};

} // namespace cubist::request
