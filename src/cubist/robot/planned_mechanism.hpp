#pragma once

#include "cubist/robot/planning/router.hpp"
#include "cubist/robot/robot.hpp"
#include "cubist/robot/section.hpp"

namespace cubist::robot {

/// A mechanism whose plans are routes in its model, from its start state and as a rule back to it.
class PlannedMechanism : public Mechanism {
public:
    /// Refuses those of the rig `file`'s poses that the model cannot reach.
    PlannedMechanism(planning::Model model, const Section& file);

    std::unique_ptr<Planner> planner(TableStore& store,
                                     const SearchSettings& settings) const override;
    Plan plan(const Algorithm& moves) const override;

    const planning::Router& router() const { return *router_; }
    /// Where the plan of a solve ends. A robot that is left elsewhere returns to its start itself.
    virtual planning::Ends ends_of_a_solve() const { return {}; }

protected:
    /// As `robot plan` prints them: what is sent for each action, or else its name.
    virtual std::vector<std::string> lines_for(const planning::Route& route) const;

private:
    Plan plan_of(const std::optional<planning::Route>& route) const;

    std::shared_ptr<const planning::Router> router_;
};

/// The route of a plan, after replaying it on the model. Throws if it is not a sound plan of its.
const planning::Route& checked_route(const Plan& plan, const planning::Model& model);

} // namespace cubist::robot
