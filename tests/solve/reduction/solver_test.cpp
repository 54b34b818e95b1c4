#include "cubist/solve/stepwise.hpp"
#include "solve/reduction/fixtures.hpp"

namespace cubist::testing {
namespace {

void expect_random_cubes_solved(int size, int count, double mean_length) {
    Random random(size);
    double total = 0;
    for (int i = 0; i < count; ++i) {
        total += reduce(random_facelets(random, size)).length;
    }
    EXPECT_LE(total / count, mean_length);
}

void expect_short_scrambles_undone(int size) {
    Random random(size);
    const Algorithm regrip = parse_algorithm("x y");
    for (int i = 0; i < 15; ++i) {
        const Algorithm scramble = random_moves(random, i % 5, size);
        const Solution solution = reduce(Facelets(size).after(regrip + scramble + regrip));
        EXPECT_LE(solution.length, i % 5) << to_string(scramble);
        EXPECT_TRUE(solution.optimal);
    }
}

/// Only two-phase's usual 20 moves, and those that undo the wide turns, with a few to spare.
void expect_reduced_cubes_short(int size) {
    Random random(size);
    const Facelets reduced = Facelets(size).after(random_moves(random, 40));
    EXPECT_LE(reduce(reduced).length, 21);
    EXPECT_LE(reduce(reduced.after(Puzzle(size).parse("Rw U Fw'"))).length, 24);
    EXPECT_LE(reduce(big_cube(size, "R U F' D2 L B")).length, 6);
    EXPECT_LE(reduce(Facelets(size).after(random_moves(random, 7, size))).length, 9);
}

void expect_patterns_solved_and_made(int size) {
    const std::string stripes = "2R2 U2 2F2 D2";
    const std::string cube_in_cube = "Fw Lw Fw Uw' Rw Uw Fw2 Lw2 Uw' Lw' Bw Dw' Bw' Lw2 Uw";
    const std::string rings = "2R 2U 2R' 2U' 2L' 2D' 2L 2D";
    for (const std::string& pattern : {stripes, cube_in_cube, rings}) {
        reduce(big_cube(size, pattern), in_a_hurry);
    }
    SolveOptions making = in_a_hurry;
    making.target_stickers = big_cube(size, cube_in_cube);
    reduce(Facelets(size), making);
}

TEST(Reduction, SolvesRandomCubes) { expect_random_cubes_solved(4, 4, 47); }
TEST(Reduction, UndoesShortScramblesInAnyGrip) { expect_short_scrambles_undone(4); }
TEST(Reduction, SpendsLittleOnReducedCubes) { expect_reduced_cubes_short(4); }
TEST(Reduction, SolvesAndMakesPatterns) { expect_patterns_solved_and_made(4); }

TEST(Reduction, SolvesEachParityCase) {
    const Facelets flipped = big_cube(4, flip_parity);
    EXPECT_LE(reduce(flipped).length, Puzzle(4).length(Puzzle(4).parse(flip_parity)));
    for (const Facelets& cube :
         {flipped, big_cube(4, swap_parity), flipped.after(Puzzle(4).parse(swap_parity))}) {
        EXPECT_GT(reduce(cube, in_a_hurry).length, 4);
    }
}

TEST(Reduction, TakesAnyColours) {
    Random random(1);
    Facelets cube = random_facelets(random, 4);
    for (int i = 0; i < cube.count(); ++i) {
        cube[i] = "615243"[index(face_from_letter(cube[i]).value())];
    }
    reduce(cube, in_a_hurry);
}

TEST(Reduction, ReachesTargets) {
    Random random(2);
    const Facelets cube = random_facelets(random, 4);
    SolveOptions options = in_a_hurry;
    for (const Facelets& target : {big_cube(4, "R U F' x"), random_facelets(random, 4)}) {
        options.target_stickers = target;
        reduce(cube, options);
    }
    options.target_stickers = cube.after(Puzzle(4).parse("Rw U' y Fw2"));
    EXPECT_EQ(reduce(cube, options).length, 3);
}

TEST(Reduction, KeepsToALimitOnLength) {
    Random random(3);
    const Facelets cube = random_facelets(random, 4);
    EXPECT_LE(reduce(cube, {.max_length = 50, .threads = 2}).length, 50);
    const Error proved = error_of([&] { reduce(cube, {.max_length = 4}); });
    EXPECT_EQ(proved.code(), ErrorCode::NoSolution);
    EXPECT_THAT(proved.what(), HasSubstr("exists"));
    const Error unproved =
        error_of([&] { reduce(cube, {.max_length = 20, .time = in_a_hurry.time}); });
    EXPECT_THAT(unproved.what(), HasSubstr("was found"));
}

TEST(Reduction, ImprovesUntilItIsCancelled) {
    Random random(4);
    std::atomic<bool> cancel = false;
    std::vector<int> lengths;
    SolveOptions options = until_proved(2);
    options.cancel = &cancel;
    options.on_improvement = [&](const Solution& better) {
        lengths.push_back(better.length);
        cancel = lengths.size() > 1 && better.length <= 47;
    };
    const Solution solution = reduce(random_facelets(random, 4), options);
    EXPECT_EQ(solution.length, lengths.back());
    EXPECT_TRUE(std::is_sorted(lengths.rbegin(), lengths.rend()));
    EXPECT_FALSE(solution.optimal);
}

TEST(Reduction, RefusesWhatItCannotSolve) {
    const ReductionSolver& solver = small_reducer(4);
    Facelets illegal(4);
    std::swap(illegal[1], illegal[17]);
    EXPECT_THROW(solver.solve_stickers(illegal), Error);
    EXPECT_THROW(solver.solve_stickers(Facelets(4), {.target_stickers = illegal}), Error);
    EXPECT_EQ(error_of([&] { solver.solve_stickers(Facelets(5)); }).code(),
              ErrorCode::InvalidArgument);
    TableStore empty;
    EXPECT_THAT(
        error_of([&] { ReductionSolver(empty, {.tables = TableChoice::Large, .size = 5}); }).what(),
        HasSubstr("cubist tables build reduction --size 5"));
}

// A change that should leave the search alone must leave this number alone.
TEST(Reduction, VisitsTheUsualNodes) {
    Random random(5);
    const auto search = begin_solving(small_reducer(4), random_facelets(random, 4), {});
    while (search->advance()) {}
    EXPECT_EQ(search->nodes(), 7'591'812U);
}

class LargeReduction : public ::testing::TestWithParam<int> {};

TEST_P(LargeReduction, SolvesRandomCubes) {
    const std::map<int, double> mean_lengths{{5, 74}, {6, 125}, {7, 175}};
    expect_random_cubes_solved(GetParam(), 2, mean_lengths.at(GetParam()));
}
TEST_P(LargeReduction, UndoesShortScramblesInAnyGrip) { expect_short_scrambles_undone(GetParam()); }
TEST_P(LargeReduction, SpendsLittleOnReducedCubes) { expect_reduced_cubes_short(GetParam()); }
TEST_P(LargeReduction, SolvesAndMakesPatterns) { expect_patterns_solved_and_made(GetParam()); }

TEST_P(LargeReduction, SolvesEachParityCase) {
    const int size = GetParam();
    const auto with_layer = [](std::string_view moves, char layer) {
        std::string text(moves);
        for (std::size_t i = 0; i < text.size(); ++i) {
            text[i] = text[i] == '2' && (i == 0 || text[i - 1] == ' ') ? layer : text[i];
        }
        return text;
    };
    reduce(big_cube(size, flip_parity), in_a_hurry);
    reduce(big_cube(size, swap_parity), in_a_hurry);
    if (size > 5) {
        reduce(big_cube(size, with_layer(flip_parity, '3')), in_a_hurry);
        reduce(big_cube(size, "2-3Rw2 U2 2-3Rw2 3Uw2 2-3Rw2 2-3Uw2"), in_a_hurry);
    }
}

INSTANTIATE_TEST_SUITE_P(Large, LargeReduction, ::testing::Values(5, 6, 7));

} // namespace
} // namespace cubist::testing
