#include "cubist/robot/planned_mechanism.hpp"

#include "cubist/robot/planning/planner.hpp"

namespace cubist::robot {

PlannedMechanism::PlannedMechanism(planning::Model model, const Section& file)
    : router_(std::make_shared<planning::Router>(std::move(model))) {
    for (const char* key : {"poses", "extra_poses", "calibration_rounds"}) {
        const Setting poses = file["scan"].peek(key);
        for (const Setting& pose : poses.is_list() ? poses.list() : std::vector<Setting>()) {
            if (!router_->route(pose.moves(), {.to = router_->model().look, .keeps_grip = true})) {
                pose.refuse("is a pose that the robot's actions cannot reach");
            }
        }
    }
}

std::unique_ptr<Planner> PlannedMechanism::planner(TableStore& store,
                                                   const SearchSettings& settings) const {
    return planning::make_planner(router_, ends_of_a_solve(), store, settings,
                                  [this](const Algorithm& solution) {
                                      return plan_of(router_->route(solution, ends_of_a_solve()));
                                  });
}

Plan PlannedMechanism::plan(const Algorithm& moves) const {
    const std::optional<planning::Route> exact = router_->route(moves, {.keeps_grip = true});
    return plan_of(exact ? exact : router_->route(moves));
}

std::vector<std::string> PlannedMechanism::lines_for(const planning::Route& route) const {
    std::vector<std::string> lines;
    for (const int index : route) {
        const planning::Action& action = router_->model().actions[index];
        const std::vector own = action.lines.empty() ? std::vector{action.name} : action.lines;
        lines.insert(lines.end(), own.begin(), own.end());
    }
    return lines;
}

Plan PlannedMechanism::plan_of(const std::optional<planning::Route>& route) const {
    if (!route) {
        throw Error(ErrorCode::InvalidArgument, "this robot cannot make those moves");
    }
    const planning::Model& model = router_->model();
    Plan plan{model.moves_of(*route), seconds_in(model.time_of(*route)), lines_for(*route), *route};
    checked_route(plan, model);
    return plan;
}

const planning::Route& checked_route(const Plan& plan, const planning::Model& model) {
    const auto* const route = std::any_cast<planning::Route>(&plan.actions);
    if (route == nullptr || model.moves_of(*route) != plan.moves) {
        throw Error(ErrorCode::Internal, "the plan is refused: its actions do not make its moves");
    }
    model.replay(*route);
    return *route;
}

} // namespace cubist::robot
