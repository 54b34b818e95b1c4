#include "cubist/solve/subgroup/chain.hpp"
#include "cubist/solve/subgroup/solver.hpp"
#include "support/checks.hpp"

#include <unordered_map>

namespace cubist::testing {
namespace {

using subgroup::Group;

Cube scrambled_within(const MoveSet& moves, Random& random, int runs) {
    const std::vector<subgroup::Run> choices = subgroup::runs_of(moves);
    Cube cube;
    for (int i = 0; i < runs; ++i) {
        cube = cube.after(choices[random() % choices.size()].moves);
    }
    return cube;
}

void expect_solved_within(const MoveSet& moves, const Cube& cube, const Solution& solution) {
    EXPECT_TRUE(cube.after(solution.moves).is_solved());
    EXPECT_EQ(solution.length, length(solution.moves, moves.metric()));
    for (const Move move : solution.moves) {
        EXPECT_TRUE(moves.allows(move)) << to_string(move);
    }
}

/// Every position's distance, by relaxing until nothing changes.
std::unordered_map<Cube, int> plain_distances(const MoveSet& moves) {
    const std::vector<subgroup::Run> runs = subgroup::runs_of(moves);
    std::unordered_map<Cube, int> distances{{Cube(), 0}};
    for (std::vector<Cube> changed{Cube()}; !changed.empty();) {
        for (const Cube& cube : std::exchange(changed, {})) {
            for (const subgroup::Run& run : runs) {
                const int distance = distances[cube] + length(run.moves, moves.metric());
                const auto [known, is_new] = distances.emplace(cube.after(run.moves), distance);
                if (is_new || distance < known->second) {
                    known->second = distance;
                    changed.push_back(known->first);
                }
            }
        }
    }
    return distances;
}

TEST(Subgroup, HasThePublishedOrders) {
    for (const auto& [faces, order] : {std::pair{"U", 4.0},
                                       {"U2,R2", 12.0},
                                       {"U,R2", 14'400.0},
                                       {"U2,R2,F2,D2,L2,B2", 663'552.0},
                                       {"U,D,R2,L2,F2,B2", 19'508'428'800.0},
                                       {"U,R", 73'483'200.0},
                                       {"U,R,F", 170'659'735'142'400.0},
                                       {"U,R,F,D,L", 43'252'003'274'489'856'000.0}}) {
        EXPECT_DOUBLE_EQ(Group(MoveSet(Metric::Htm, faces)).order(), order) << faces;
    }
}

TEST(Subgroup, RefusesACubeOutsideItsGroup) {
    TableStore store;
    const auto solver = make_solver("two-phase", store, {MoveSet(Metric::Htm, "U,R")});
    // The second swaps two corners and two edges of U, which U and R alone cannot do.
    for (const char* scramble : {"F", "R U R' U' R' F R2 U' R' U' R U R' F'"}) {
        const Error error = error_of([&] { solver->solve(read_cube(scramble)); });
        EXPECT_EQ(error.code(), ErrorCode::NoSolution);
        EXPECT_THAT(error.what(), HasSubstr("no turns of U,R solve this cube"));
    }
    const Cube edge_cycle = read_cube("F2 U L R' F2 L' R U F2 U");
    EXPECT_TRUE(solver->solve(edge_cycle).optimal);
}

TEST(Subgroup, AgreesWithAPlainSearchInEveryMetric) {
    TableStore store;
    Random random(5);
    for (const Metric metric : all_metrics) {
        for (const char* faces : {"U,R2", "U2,D2,R2,L2", "U,D"}) {
            const MoveSet moves(metric, faces);
            const std::unordered_map<Cube, int> distances = plain_distances(moves);
            EXPECT_EQ(Group(moves).order(), distances.size());
            const auto solver = make_solver("two-phase", store, {moves});
            for (int i = 0; i < 20; ++i) {
                const Cube cube = scrambled_within(moves, random, 3 * i);
                const Solution solution = solver->solve(cube);
                expect_solved_within(moves, cube, solution);
                EXPECT_TRUE(solution.optimal);
                EXPECT_EQ(solution.length, distances.at(cube)) << faces << ' ' << name(metric);
            }
        }
    }
}

TEST(Subgroup, KeepsToALength) {
    TableStore store;
    const auto solver = make_solver("two-phase", store, {MoveSet(Metric::Htm, "U,R")});
    const Cube sune = read_cube("R U R' U R U2 R'");
    EXPECT_EQ(solver->solve(sune, {.max_length = 7}).length, 7);
    EXPECT_THAT(error_of([&] { solver->solve(sune, {.max_length = 6}); }).what(),
                HasSubstr("no solution of at most 6 moves exists"));
}

TEST(LargeSubgroup, SolvesBeyondTheReachOfAProof) {
    TableStore store;
    Random random(6);
    for (const MoveSet& moves :
         {MoveSet(Metric::Htm, "U,R,F"), MoveSet(Metric::AxialQtm, "U,R,F,D"),
          MoveSet(Metric::Qtm, "U,R,F,D,L,B2")}) {
        const auto solver = make_solver("two-phase", store, {moves});
        const Cube cube = scrambled_within(moves, random, 200);
        const Solution solution = solver->solve(cube);
        expect_solved_within(moves, cube, solution);
        EXPECT_FALSE(solution.optimal);
        EXPECT_TRUE(solver->solve(scrambled_within(moves, random, 3)).optimal);
    }
}

TEST(LargeSubgroup, HasShortStagesForEverySetOfTurns) {
    // Up to symmetry, a set is a choice among six kinds of axis, three times.
    const auto on_axis = [](int kind, char near, char far) {
        const std::array<std::string, 6> kinds{"", "n2 ", "n ", "n2 f2 ", "n f2 ", "n f "};
        std::string faces = kinds.at(kind);
        std::replace(faces.begin(), faces.end(), 'n', near);
        std::replace(faces.begin(), faces.end(), 'f', far);
        return faces;
    };
    for (int a = 1; a < 6; ++a) {
        for (int b = 0; b <= a; ++b) {
            for (int c = 0; c <= b; ++c) {
                const MoveSet moves(Metric::Htm, on_axis(a, 'U', 'D') + on_axis(b, 'R', 'L') +
                                                     on_axis(c, 'F', 'B'));
                if (moves.free_faces() < 5) {
                    EXPECT_LE(Group(subgroup::plan_chain(moves).back()).order(), 4e9)
                        << faces_of(moves);
                }
            }
        }
    }
}

} // namespace
} // namespace cubist::testing
