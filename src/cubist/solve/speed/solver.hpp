#pragma once

#include "cubist/solve/speed/chain.hpp"
#include "cubist/solve/step/solver.hpp"
#include "cubist/solve/teaching/held_cube.hpp"
#include "cubist/solve/teaching/solver.hpp"

namespace cubist::speed {

/// A method of speedcubers, whose steps can each be done in many ways. It gives the links of a
/// `Chain` and the words for a route, and this class looks for the route of the fewest slice turns.
class SpeedSolver : public Solver {
public:
    SpeedSolver(const SpeedSolver&) = delete;
    SpeedSolver& operator=(const SpeedSolver&) = delete;

    std::unique_ptr<Search> start(const Cube& cube, const Goal& goal) const final;

protected:
    /// Throws `InvalidArgument` unless the settings allow every face turn.
    SpeedSolver(std::string_view method, const SolverSettings& settings);

    /// A search in slice turns with these moves, which lasts as long as this solver.
    const step::StepSolver* add_search(const step::StepGoal& goal, std::string_view moves,
                                       TableStore& store);
    void add_link(Link link) { links_.push_back(std::move(link)); }
    /// A link that any one of these searches does.
    void add_link(const std::vector<const step::StepSolver*>& searches,
                  Regrip regrip = Regrip::Never);

private:
    class Passes;

    /// Throws `InvalidArgument` if the cube lacks a colour that was asked for.
    virtual std::vector<Start> starts(const step::Position& cube,
                                      const teaching::Palette& palette) const = 0;
    /// Whether all that comes before the first algorithm is done.
    virtual bool is_built(const step::Position& cube) const = 0;
    virtual std::vector<Stage> explain(const Route& route,
                                       const teaching::HeldCube& cube) const = 0;

    Metric metric_;
    std::deque<step::StepSolver> searches_;
    std::vector<Link> links_;
};

} // namespace cubist::speed
