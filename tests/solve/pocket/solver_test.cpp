#include "cubist/solve/registry.hpp"
#include "solve/pocket/fixtures.hpp"

namespace cubist::testing {
namespace {

std::unique_ptr<Solver> pocket_solver(const MoveSet& moves = {}) {
    return make_solver("two-phase", remembering_store(), {.moves = moves, .size = 2});
}

/// Every solution of at most `budget`, found with no table.
void try_everything(const Cube& cube, int budget, Metric metric, Algorithm& path,
                    std::vector<std::string>& found) {
    if (cube.is_solved()) {
        found.push_back(to_string(path));
        return;
    }
    for (int turn = 0; turn < pocket::turn_count && budget > 0; ++turn) {
        const Algorithm move{pocket::move_of(turn)};
        if (length(move, metric) <= budget &&
            (path.empty() || path.back().face() != move[0].face())) {
            path += move;
            try_everything(cube.after(move), budget - length(move, metric), metric, path, found);
            path.pop_back();
        }
    }
}

TEST(PocketSolver, SolvesAnyGripWithURAndF) {
    for (const Metric metric : all_metrics) {
        const auto solver = pocket_solver(MoveSet(metric));
        Random random(1);
        for (int i = 0; i < 500; ++i) {
            const Facelets facelets = Facelets(2).after(random_moves(random, 25));
            const Solution solution = solver->solve(Cube(facelets));
            ASSERT_TRUE(facelets.after(solution.moves).is_solved());
            ASSERT_TRUE(solution.optimal);
            ASSERT_EQ(solution.length, length(solution.moves, metric));
            ASSERT_EQ(simplify(solution.moves), solution.moves);
            ASSERT_EQ(to_string(solution.moves).find_first_of("DLB"), std::string::npos);
        }
    }
    EXPECT_THAT(pocket_solver()->solve(pocket_cube("x y R L'")).moves, IsEmpty());
}

TEST(PocketSolver, ListsWhatTryingEverythingFinds) {
    for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
        const auto solver = pocket_solver(MoveSet(metric));
        Random random(2);
        std::vector<Cube> cubes{Cube::solved(2), pocket_cube("R2 U2 R2"),
                                pocket_cube("R2 U2 F2 R")};
        std::generate_n(std::back_inserter(cubes), 10,
                        [&] { return Cube(random_moves(random, 5, 2), 2); });
        std::size_t most = 0;
        for (const Cube& cube : cubes) {
            const Solution solution = solver->solve(cube, {.all = true});
            std::vector<std::string> expected;
            Algorithm path;
            try_everything(cube, solution.length, metric, path, expected);
            std::vector<std::string> listed;
            listed.reserve(solution.all.size());
            for (const Algorithm& moves : solution.all) {
                listed.push_back(to_string(moves));
            }
            EXPECT_THAT(listed, ::testing::UnorderedElementsAreArray(expected));
            EXPECT_EQ(solution.all.at(0), solution.moves);
            most = std::max(most, listed.size());
        }
        EXPECT_GT(most, 1);
    }
}

TEST(PocketSolver, ProvesALimitImpossible) {
    const auto solver = pocket_solver();
    const Cube cube = pocket_cube("R U F'");
    EXPECT_EQ(to_string(solver->solve(cube, {.max_length = 3}).moves), "F U' R'");
    const Error error = error_of([&] { solver->solve(cube, {.max_length = 2}); });
    EXPECT_EQ(error.code(), ErrorCode::NoSolution);
    EXPECT_THAT(error.what(), HasSubstr("exists"));
}

TEST(PocketSolver, ReachesATargetHeldAnotherWay) {
    const auto solver = pocket_solver();
    Random random(3);
    for (int i = 0; i < 100; ++i) {
        const Facelets cube = Facelets(2).after(random_moves(random, 20));
        const Facelets pattern = held_like(Facelets(2).after(random_moves(random, 20)), cube);
        ASSERT_EQ(cube.after(solver->solve(Cube(cube), {.target = Cube(pattern)}).moves), pattern);
    }
}

TEST(PocketSolver, RefusesWhatItCannotDo) {
    EXPECT_EQ(pocket_solver(MoveSet(Metric::Htm, "U,R,F"))->solve(pocket_cube("F")).length, 1);
    EXPECT_THAT(error_of([] { pocket_solver(MoveSet(Metric::Htm, "U,R,F2")); }).what(),
                HasSubstr("do not allow F"));
    EXPECT_EQ(error_of([] { pocket_solver()->solve(Cube()); }).code(), ErrorCode::InvalidArgument);
    EXPECT_EQ(error_of([] { pocket_solver()->start(Cube(), {}); }).code(),
              ErrorCode::InvalidArgument);
}

TEST(LargePocket, EveryPositionIsSolvedInItsKnownLength) {
    for (const Metric metric : {Metric::Htm, Metric::Qtm}) {
        const auto solver = pocket_solver(MoveSet(metric));
        const std::vector<std::size_t> known = known_counts("2x2x2_" + std::string(name(metric)));
        std::vector<std::size_t> counts(known.size());
        for_each_position([&](pocket::Position position) {
            const Cube cube = cube_of(cubies_of(position), 2);
            const Algorithm moves = solver->solve(cube).moves;
            counts.at(length(moves, metric)) += cube.after(moves).is_solved() ? 1 : 0;
        });
        EXPECT_EQ(counts, known);
    }
}

} // namespace
} // namespace cubist::testing
