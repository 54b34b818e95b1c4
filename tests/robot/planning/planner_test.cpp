#include "cubist/robot/planned_mechanism.hpp"
#include "cubist/robot/planning/pace.hpp"
#include "cubist/robot/planning/timed_search.hpp"
#include "robot/support.hpp"

namespace cubist::robot::planning {
namespace {

using namespace std::chrono_literals;

const SearchSettings brief{.time = 20ms, .threads = 2};

TEST(Planner, EveryRigSolvesWhatItHasScrambled) {
    Random random(1);
    for (const BuiltInRig& built_in : built_in_rigs()) {
        const Rig rig = load_rig(std::string(built_in.name));
        const int size = rig.optics.size;
        Workshop shop(rig, Facelets(size));
        for (const int length : {0, 1, 2, 25}) {
            shop.robot.move(random_moves(random, length, size));
            const Cube before(shop.cube());
            const SolveReport report = shop.robot.solve({}, brief);
            EXPECT_TRUE(report.solved) << built_in.name << ' ' << length;
            EXPECT_EQ(Cube(report.cube), before);
            EXPECT_EQ(report.plan.moves.empty(), before.is_solved());
        }
    }
}

TEST(Planner, ANearlySolvedCubeEndsTheSearchByItself) {
    Workshop shop(load_rig("cubotino"), Facelets());
    const auto plan_for = [&](std::string_view scramble) {
        return shop.robot.plan(Facelets().after(parse_algorithm(scramble)), {.time = 100h}).lines;
    };
    EXPECT_THAT(plan_for(""), ElementsAre(""));
    EXPECT_THAT(plan_for("D"), ElementsAre("R3"));
    EXPECT_THAT(plan_for("F'"), ElementsAre("F1R1"));
    EXPECT_THAT(plan_for("U"), ElementsAre("F2R3"));
    EXPECT_THAT(plan_for("F D'"), ElementsAre("R1F1R3"));
}

TEST(Planner, OtherMethodsAreOnlyRouted) {
    Workshop shop(load_rig("cubotino-base"), Facelets().after(parse_algorithm(superflip)));
    const SolveReport report = shop.robot.solve({}, {.method = "beginner"});
    EXPECT_TRUE(report.solved);
    EXPECT_GT(report.plan.lines.at(0).size(), 100);
}

TEST(Planner, TakesA2x2x2OnAnyMechanism) {
    Random random(1);
    Workshop shop(rig_with("lego", "size = 2"), random_cube(random, 2).facelets());
    const Rig& rig = shop.robot.rig();
    const Algorithm fewest =
        make_solver("optimal", Workshop::store(), {.size = 2})->solve(Cube(shop.cube())).moves;
    const SolveReport report = shop.robot.solve({}, {.time = 1h});
    EXPECT_TRUE(report.solved);
    EXPECT_LT(report.plan.seconds, rig.mechanism->plan(fewest).seconds);
}

/// With no limit on its time, it ends once nothing better is likely.
TEST(TimedSearch, ChoosesAmongSolutionsOfOneLength) {
    const Rig rig = load_rig("cubotino-base");
    const Router& router = dynamic_cast<const PlannedMechanism&>(*rig.mechanism).router();
    const two_phase::TwoPhaseSolver solver(Workshop::store(), {});
    const TimedSearch search(router, solver, closest_pace(router, std::array{Metric::Htm}).move);
    // They do the same, and one is quicker on this robot.
    const std::array solutions{parse_algorithm("(B2 D2)3"), parse_algorithm("(D2 B2)3")};
    const auto [fastest, slowest] = std::ranges::minmax(
        solutions, {}, [&](const Algorithm& moves) { return router.time_for(moves); });
    ASSERT_LT(router.time_for(fastest), router.time_for(slowest));

    Quickest quickest(router, {}, nullptr);
    quickest.allow(100h);
    quickest.offer(slowest);
    search.run(Cube(slowest), quickest, 2);
    EXPECT_LE(quickest.time(), router.time_for(fastest));
    EXPECT_TRUE(Cube(slowest).after(quickest.solution()).is_solved());
}

TEST(StepPrices, StayCloseToTheRouter) {
    const StepSet steps = two_phase::phase1_steps(Metric::Htm);
    for (const char* name : {"cubotino", "two-grippers", "lego"}) {
        const Rig rig = load_rig(name);
        const Router& router = dynamic_cast<const PlannedMechanism&>(*rig.mechanism).router();
        const StepPrices prices(router, steps, closest_pace(router, std::array{Metric::Htm}).move);
        Random random(1);
        for (int side = 0; side < two_phase::sides; ++side) {
            int context = StepPrices::first_context(side);
            int ticks = 0;
            Algorithm moves;
            for (const Move seen : random_moves(random, 100)) {
                // The router may exchange opposite faces, and the prices take them as they come.
                if (!moves.empty() && side_symmetry(side)(moves.back()).axis() == seen.axis()) {
                    continue;
                }
                const auto step = std::ranges::find(steps, Algorithm{seen}, &Step::moves);
                const auto price = prices.after(context, static_cast<int>(step - steps.begin()));
                context = price.context;
                ticks += price.ticks;
                moves.push_back(side_symmetry(side).inverse()(seen));
            }
            const int exact = prices.ticks_in(router.time_for(moves, {.to = std::nullopt}));
            EXPECT_NEAR(ticks, exact, 0.04 * exact) << name << ' ' << side;
        }
    }
}

} // namespace
} // namespace cubist::robot::planning
