#include "cubist/robot/four_arm/route.hpp"

namespace cubist::robot::four_arm {
namespace {

int state_of(Grip grip) { return grip ? 1 + motor_of(*grip) : planning::Model::start; }

/// In the order of the model's.
Actions every_action() {
    Actions actions;
    for (const Pair pair : both_pairs) {
        actions.push_back({Action::Kind::Grab, pair});
        actions.push_back({Action::Kind::Release, pair});
        for (const Quarters quarters : all_quarters()) {
            actions.push_back({Action::Kind::Turn, pair, quarters});
        }
    }
    return actions;
}

} // namespace

planning::Model model_of(int size, const Costs& costs) {
    planning::Model model{size, {"all arms closed", "R and L closed", "B and F closed"}};
    for (const Action& action : every_action()) {
        const int all = state_of({});
        const int own = state_of(action.pair);
        const int others = state_of(other(action.pair));
        planning::Action made{"turn", own, own, moves_of({action}, size),
                              costs.of(Actions{action})};
        if (action.kind == Action::Kind::Grab) {
            made = {"grab", others, all, {}, costs.grab};
        } else if (action.kind == Action::Kind::Release) {
            made = {"release", all, others, {}, costs.release};
        }
        model.actions.push_back(made);
    }
    return model;
}

Actions route(const Algorithm& moves, const planning::Router& router, Grip& grip, Ending ending) {
    const planning::Ends ends{state_of(grip), std::nullopt, ending == Ending::AsTheMovesSay};
    const Actions all = every_action();
    const planning::Route found = router.route(moves, ends).value();
    Actions actions;
    for (const int index : found) {
        actions.push_back(all[index]);
        grip = all[index].pair; // A route ends with a turn.
    }
    return actions;
}

} // namespace cubist::robot::four_arm
