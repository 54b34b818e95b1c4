// The planner on any rig: its plans against the best routes for solutions that were found for
// hands, and the same plans run in the simulator.

#include "cubist/cube/random.hpp"
#include "cubist/robot/controller.hpp"
#include "cubist/robot/four_arm/mechanism.hpp"
#include "cubist/robot/planned_mechanism.hpp"
#include "cubist/tables/cache.hpp"
#include "report.hpp"
#include "robot/sections.hpp"
#include "support/files.hpp"

namespace cubist::bench {
namespace {

struct Totals {
    double actions = 0;
    double seconds = 0;
};

/// The best route for a solution, which may leave the cube any way up.
Totals routed(const robot::Mechanism& mechanism, const Algorithm& solution) {
    const auto* const planned = dynamic_cast<const robot::PlannedMechanism*>(&mechanism);
    const auto* const arms = dynamic_cast<const robot::four_arm::FourArms*>(&mechanism);
    if (planned == nullptr && arms == nullptr) {
        const robot::Plan plan = mechanism.plan(solution);
        return {static_cast<double>(plan.moves.size()), plan.seconds};
    }
    const robot::planning::Router& router = planned != nullptr ? planned->router() : arms->router();
    const robot::planning::Route route =
        router
            .route(solution, planned != nullptr ? planned->ends_of_a_solve()
                                                : robot::planning::Ends{.to = std::nullopt})
            .value();
    return {static_cast<double>(router.model().moves_of(route).size()),
            robot::seconds_in(router.model().time_of(route))};
}

void measure(const std::string& name, const PlanTrial& trial) {
    const robot::Rig rig = robot::load_rig(name);
    const int size = rig.optics.size;
    TableCache cache;
    const auto for_hands =
        make_solver("two-phase", cache, {.tables = TableChoice::Small, .size = size});
    const testing::ScratchDirectory folder;
    robot::Controller robot(rig, cache,
                            {.simulation = robot::SimulationSettings{Facelets(size)},
                             .calibration = folder / "calibration.toml"});
    const double preparation = seconds_for([&] { robot.prepare(trial.search); });
    if (!rig.optics.patches.empty()) {
        robot.calibrate();
    }

    Random random(trial.seed);
    Totals before;
    Totals after;
    double searching = 0;
    int solved = 0;
    for (int i = 0; i < trial.cubes; ++i) {
        robot.move(inverse(for_hands->solve(random_cube(random, size)).moves));
        const Cube cube(robot.simulation()->cube());
        const Totals plain = routed(*rig.mechanism, for_hands->solve(cube).moves);
        const robot::SolveReport report = robot.solve({}, trial.search);
        before = {before.actions + plain.actions, before.seconds + plain.seconds};
        after = {after.actions + static_cast<double>(report.plan.moves.size()),
                 after.seconds + report.plan.seconds};
        searching += report.search_seconds;
        solved += report.solved ? 1 : 0;
    }
    const double count = trial.cubes;
    say("| {} | {:.1f}, {:.2f} | {:.1f}, {:.2f} | {:.1f}% | {:.3f} + {:.4f} | {} of {} |", name,
        before.actions / count, before.seconds / count, after.actions / count,
        after.seconds / count, 100 - 100 * after.seconds / before.seconds, preparation,
        searching / count, solved, trial.cubes);
}

} // namespace

void robot_plans(const PlanTrial& trial) {
    say("| Rig | A solution for hands: moves, seconds | The planner's | Saving | Set-up + search, "
        "s "
        "| Solved |\n|---|---|---|---|---|---|");
    for (const std::string& rig : trial.rigs) {
        measure(rig, trial);
    }
}

} // namespace cubist::bench
