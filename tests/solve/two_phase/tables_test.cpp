#include "solve/two_phase/fixtures.hpp"

namespace cubist::testing {
namespace {

using namespace two_phase;

TEST(Coordinates, ReadBackWhatTheyMake) {
    for (const Coordinate& coordinate :
         {twist_coordinate, flip_coordinate, slice_coordinate, corner_coordinate, edge_coordinate,
          slice_order_coordinate, split_coordinate}) {
        EXPECT_EQ(coordinate.read({}), 0);
        for (int value = 0; value < coordinate.count; ++value) {
            ASSERT_EQ(coordinate.read(coordinate.make(value)), value) << "of " << coordinate.count;
        }
    }
}

TEST(SmallTables, AreSoundInEveryMetric) {
    for (const Metric metric : all_metrics) {
        SCOPED_TRACE(name(metric));
        const TwoPhaseSolver solver = small_solver(MoveSet(metric));
        const auto& [rules, block, small, no_block, no_large, patience, start] = solver.resources();
        expect_sound(SmallPhase1Guide(rules, small), rules.phase1.steps(), metric == Metric::Htm);
        expect_sound(SmallPhase2Guide(rules, small), rules.phase2.steps(), metric == Metric::Htm);
    }
}

TEST(SmallTables, HaveTheKnownNumberOfClasses) {
    const TwoPhaseSolver solver = small_solver();
    const auto classes = [](const Reduction* reductions, int count) {
        return std::count_if(reductions, reductions + count,
                             [](Reduction r) { return r.symmetry() == 0; });
    };
    EXPECT_EQ(classes(solver.resources().small.twist_reductions, twists), twist_classes);
    EXPECT_EQ(classes(solver.resources().small.corner_reductions, orders), order_classes);
    EXPECT_EQ(classes(solver.resources().small.edge_reductions, orders), order_classes);
}

TEST(Tables, StayWithinTheirSizes) {
    EXPECT_LT(small_recipe(Metric::Htm).size, 16'000'000);
    EXPECT_LT(large_recipe(Metric::Htm).size, 1'000'000'000);
}

// Stored tables are trusted by their version, so new bytes need a new version.
TEST(SmallTables, ChangeOnlyWithTheirVersion) {
    const TableRecipe recipe = small_recipe(Metric::Htm);
    for (const unsigned threads : {1, 3}) {
        EXPECT_EQ(std::pair(recipe.version, checksum(build_table(recipe, {threads}).bytes())),
                  std::pair(1U, std::uint64_t{13284332533504225024U}));
    }
}

} // namespace
} // namespace cubist::testing
