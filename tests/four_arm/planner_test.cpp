#include "cubist/robot/four_arm/arms.hpp"
#include "cubist/robot/four_arm/checker.hpp"
#include "cubist/robot/four_arm/route.hpp"
#include "four_arm/fixtures.hpp"
#include "four_arm/plain_search.hpp"

namespace cubist::robot::four_arm {
namespace {

void expect_optimal(const Drive& drive, int samples) {
    const Costs costs = drive.costs();
    const FourArms arms(drive);
    const auto planner = arms.planner(tables(), {.time = 1h});
    PlainSearch from_solved(Cube::solved(2), costs, true);
    Random random(samples);
    for (int i = 0; i < samples; ++i) {
        const Cube cube = i % 2 == 0 ? random_cube(random, 2) : Cube(random_moves(random, i, 2), 2);
        const Plan plan = planner->solve(cube.facelets(), nullptr);
        const Cost cost = std::chrono::round<Cost>(from_seconds(plan.seconds));
        ASSERT_TRUE(cube.facelets().after(plan.moves).is_solved());

        PlainSearch from_cube(cube, costs, false);
        from_cube.widen(cost * 2 / 5);
        from_solved.widen(cost - cost * 2 / 5);
        ASSERT_EQ(from_cube.meet(from_solved).count(), cost.count()) << cube.facelets().str();
    }
}

TEST(QuickestPlan, AgreesWithAPlainSearch) { expect_optimal(drive_of("four-arm"), 6); }

TEST(LargeQuickestPlan, AgreesWithAPlainSearchUnderOtherCosts) {
    expect_optimal(drive_of("four-arm-legacy"), 40);
    expect_optimal(drive_of("four-arm", "arms.both_ways = true"), 40);
    // Regrips that are nearly free, and turns that are.
    expect_optimal(drive_of("four-arm", "arms = {rpm = 10, grab_seconds = 0.02}"), 20);
    expect_optimal(drive_of("four-arm", "arms = {rpm = 600, grab_seconds = 5}"), 20);
}

TEST(QuickestPlan, SolvesCubesHoweverTheyAreHeld) {
    const FourArms arms(drive_of("four-arm"));
    const auto planner = arms.planner(tables(), {.time = 0s});
    EXPECT_THAT(planner->solve(scrambled("x y"), nullptr).lines, IsEmpty());
    Random random(1);
    for (int i = 0; i < 300; ++i) {
        const Facelets cube = Facelets(2).after(random_moves(random, 20));
        ASSERT_TRUE(cube.after(planner->solve(cube, nullptr).moves).is_solved());
    }
}

TEST(Drive, NoTurnCostsMoreThanTwoThatAddUpToIt) {
    for (int i = 0; i < 2 * 2 * 3 * 3 * 2; ++i) {
        const Costs costs = Drive{.is_legacy = i % 2 == 0,
                                  .rpm = std::array{10, 100, 600}[i / 4 % 3],
                                  .acceleration = std::array{0, 1, 30'000}[i / 12 % 3],
                                  .overshoot_degrees = 30 * (i / 36),
                                  .turns_both_ways = i / 2 % 2 == 0}
                                .costs();
        for (int j = 0; j < 16; ++j) {
            EXPECT_LE(costs.turn[(j / 4 + j) % 4], costs.turn[j / 4] + costs.turn[j % 4]) << i;
        }
    }
}

TEST(Drive, TheLegacyRigWaitsForTheWholeTurn) {
    // 94 degrees out and 4 back at 100 rpm, a tenth more, and ten bytes at 9600 baud.
    const Costs costs = drive_of("four-arm-legacy", "boards.firmware = 'full-speed'").costs();
    EXPECT_NEAR(seconds_in(costs.turn[3]), 1.1 * 98 / 600 + 10 / 960.0, 1e-4);
    EXPECT_NEAR(seconds_in(costs.turn[1]), 1.1 * 278 / 600 + 11 / 960.0, 1e-4);
}

TEST(Drive, TheLegacyRigWaitsForThePublishedFirmwareByDefault) {
    const auto quarter = [](const std::string& changes) {
        return seconds_in(drive_of("four-arm-legacy", changes).costs().turn[3]) - 10 / 960.0;
    };
    // 52 steps out and 2 back, each of two toggles of 3 ms.
    EXPECT_NEAR(quarter(""), 1.1 * 54 * 0.006, 1e-4);
    EXPECT_NEAR(quarter("boards.wait_factor = 2.5"), 2.5 * 98 / 600, 1e-4);
    // At 270 rpm, its ramps make two steps last 11.5 ms, not 4.4.
    EXPECT_THAT(toggle_pauses(SoltvvoFirmware::HalfSpeed, 4, 270),
                ElementsAre(3000us, 2900us, 2802us, 2804us));
    EXPECT_EQ(drive_of("four-arm-legacy", "arms.rpm = 18").rpm, 19);
}

TEST(Route, MakesAnyMovesAndEndsHeldAsTheyWould) {
    Random random(1);
    for (int i = 0; i < 40; ++i) {
        const Drive drive{.turns_both_ways = i % 2 == 0, .size = i % 4 == 0 ? 3 : 2};
        Algorithm moves;
        for (int count = i / 3; count > 0; --count) {
            moves.emplace_back(all_faces[random() % 6], 1 + random() % 3, Layers(random() % 4));
        }
        const Plan plan = FourArms(drive).plan(moves);
        const Facelets cube(drive.size);
        ASSERT_EQ(cube.after(plan.moves), cube.after(moves)) << to_string(moves);
    }
}

TEST(Route, TakesTheQuickestWay) {
    const Costs costs{400ms, 100ms, {0ms, 450ms, 300ms, 150ms}};
    const planning::Router router(model_of(2, costs));
    const auto time_for = [&](std::string_view moves, Grip grip = {}) {
        return costs.of(route(parse_algorithm(moves), router, grip)) / 1ms;
    };
    EXPECT_EQ(time_for("R U U' R' M"), 0);
    EXPECT_EQ(time_for("R' L2"), 100 + 300);
    EXPECT_EQ(time_for("R L R L"), 100 + 300);
    EXPECT_EQ(time_for("R' F'"), 100 + 150 + 500 + 150);
    EXPECT_EQ(time_for("F'", Pair::BackFront), 150);
    EXPECT_EQ(time_for("F'", Pair::RightLeft), 500 + 150);
    // R' L' twists as R2 does, in half the time, and brings U to where the F arm can turn it.
    EXPECT_EQ(time_for("R2 U' x"), 100 + 150 + 500 + 150);
    Grip grip;
    EXPECT_EQ(costs.of(route(parse_algorithm("R2 y"), router, grip, Ending::AnyWay)), 250ms);
    EXPECT_EQ(error_of([&] { time_for("(R U)1001"); }).code(), ErrorCode::LimitExceeded);
}

TEST(Checker, RefusesWhatCouldDropOrJamTheCube) {
    using enum Order::Kind;
    const Batch open_sides{{Release, 1}, {Release, 3}};
    const auto refusal = [](const std::vector<Batch>& batches,
                            const Servos& servos = all_gripping) {
        return std::string(error_of([&] { check_mechanics(batches, servos, {}); }).what());
    };
    EXPECT_EQ(check_mechanics({open_sides, {{Turn, 2, -275}, {Turn, 0, -90}, {Turn, 2, 5}}},
                              all_gripping, {}),
              parse_algorithm("R' L"));
    EXPECT_THAT(refusal({{{Turn, 0, -90}}}), HasSubstr("R would turn against a closed arm"));
    EXPECT_THAT(refusal({{{Release, 1}}, {{Jog, 2, 3}}}), HasSubstr("against a closed arm"));
    EXPECT_THAT(refusal({open_sides, {{Turn, 1, -90}}}), HasSubstr("without its pair"));
    EXPECT_THAT(refusal({open_sides, {{Release, 2}}}), HasSubstr("L would drop the cube"));
    EXPECT_THAT(refusal({{{Release, 0}, {Release, 1}}}), HasSubstr("drop the cube"));
    EXPECT_THAT(refusal({open_sides}, Servos{}), HasSubstr("drop the cube"));
    EXPECT_THAT(refusal({open_sides, {{Grab, 1}, {Grab, 3}, {Release, 0}}}), HasSubstr("before"));
    EXPECT_THAT(refusal({open_sides, {{Turn, 0, -95}}}), HasSubstr("off square"));
    EXPECT_THAT(refusal({open_sides, {{Turn, 0, 90}}}), HasSubstr("clockwise"));
}

TEST(Checker, KnowsWhenTheMiddleLayerGoesAlong) {
    using enum Order::Kind;
    const auto moves_for = [](int right, int left) {
        return to_string(
            check_mechanics({{{Release, 1}, {Release, 3}}, {{Turn, 0, right}, {Turn, 2, left}}},
                            all_gripping, {.turns_both_ways = true, .size = 3}));
    };
    EXPECT_EQ(moves_for(90, -90), "x");
    EXPECT_EQ(moves_for(90, 180), "R L2");
    EXPECT_THAT(error_of([&] { moves_for(90, -180); }).what(), HasSubstr("drag the middle layer"));
}

} // namespace
} // namespace cubist::robot::four_arm
