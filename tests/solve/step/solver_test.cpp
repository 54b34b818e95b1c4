#include "cubist/solve/step/named_goals.hpp"
#include "cubist/solve/step/walk.hpp"
#include "support/checks.hpp"

namespace cubist::testing {
namespace {

step::Generators generators_of(std::string_view moves, Metric metric = Metric::Htm) {
    return {Puzzle(3), parse_algorithm(moves), metric};
}

std::vector<std::string> walked(const step::StepSolver& solver, const step::Position& start,
                                int cost) {
    std::vector<std::string> found;
    for (step::Walk walk(solver, start, cost); !walk.is_over();) {
        if (const std::optional<Algorithm> moves = walk.advance()) {
            found.push_back(to_string(*moves));
        }
    }
    return found;
}

TEST(StepSolver, DerivesTheKnownNumberOfPositionsAtEachDistance) {
    for (const auto& row : read_rows(own_data("step-distances.tsv"))) {
        const step::StepSolver solver(step::goal_called(row[0]),
                                      generators_of(row[1], metric_from_name(row[2]).value()));
        TableStore tables;
        solver.prepare(tables, step::StepSolver::default_memory);
        const auto pruning = solver.pruning();
        ASSERT_EQ(pruning->tables.size(), 1) << row[0];

        const step::DistanceTable& table = pruning->tables.front();
        std::array<std::size_t, 256> counts{};
        const std::uint8_t* const distances = table.distances();
        for (std::size_t i = table.size(), *const count = counts.data(); i > 0; --i) {
            ++count[distances[i - 1]];
        }
        // The goal shares its 0 with the entries that stand for no cube.
        std::string found = "1";
        for (int distance = 1; counts[distance] > 0; ++distance) {
            found += " " + std::to_string(counts[distance]);
        }
        EXPECT_EQ(found, row[3]) << row[0] << " by " << row[1];
    }
}

TEST(StepSolver, FindsTheSameSolutionsInTheSameOrderWithAnyTables) {
    for (const auto& [goal, moves, scramble, cost] :
         {std::tuple{"solved", "R U", "R U R' U R U2 R'", 15},
          {"oll", "R U F", "F R U R' U' F'", 9},
          {"xcross", "U R F D L B", "D F2 R' B L", 7}}) {
        const step::Position start = step::Position().after(parse_algorithm(scramble));
        const step::StepSolver solver(step::goal_called(goal), generators_of(moves));
        const std::vector<std::string> with_tiny_tables = walked(solver, start, cost);
        EXPECT_THAT(with_tiny_tables, Not(IsEmpty())) << goal;
        TableStore tables;
        for (const std::size_t bytes : {20'000, 1'000'000}) {
            solver.prepare(tables, bytes);
            EXPECT_EQ(walked(solver, start, cost), with_tiny_tables) << goal << " " << bytes;
        }
    }
}

TEST(StepSolver, KnowsTheOrdersOfGroups) {
    for (const auto& [moves, order] : {std::pair{"R U", 73'483'200.0},
                                       {"M U", 184'320.0},
                                       {"U2 R2 F2 D2 L2 B2", 663'552.0},
                                       {"U D R2 F2 L2 B2", 19'508'428'800.0}}) {
        const step::Group group(generators_of(moves), step::StepGoal(3),
                                step::Group::Scope::WholeCube);
        EXPECT_EQ(group.order(), order) << moves;
    }
}

} // namespace
} // namespace cubist::testing
