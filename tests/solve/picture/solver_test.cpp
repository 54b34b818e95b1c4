#include "cubist/cube/picture_cube.hpp"
#include "cubist/solve/picture/solver.hpp"
#include "cubist/solve/registry.hpp"
#include "solve/two_phase/fixtures.hpp"

namespace cubist::testing {
namespace {

const picture::PictureSolver& picture_solver() {
    static const picture::PictureSolver solver(SharedStore::get());
    return solver;
}

Solution solve_picture(const Algorithm& scramble, SolveOptions options = {}) {
    options.twists = twists_after({}, scramble);
    Solution solution = picture_solver().solve(Cube(scramble), options);
    EXPECT_TRUE(Cube(scramble + solution.moves).is_solved());
    EXPECT_EQ(twists_after({}, scramble + solution.moves), CentreTwists{});
    EXPECT_EQ(simplify(solution.moves).size(), static_cast<std::size_t>(solution.length));
    return solution;
}

/// The states at each distance, counting every member of a row's class.
std::vector<std::size_t> counts_by_distance(const picture::CentreTables::Pruning& table,
                                            std::span<const two_phase::Reduction> rows,
                                            std::size_t columns) {
    std::map<std::size_t, std::size_t> class_sizes;
    for (const two_phase::Reduction row : rows) {
        ++class_sizes[row.index()];
    }
    const FlaggedSteps unused{};
    const PruningTable entries(table.data, table.format, unused);
    std::vector<std::size_t> counts(PruningFormat::max_distance + 1);
    for (const auto& [row, size] : class_sizes) {
        for (std::size_t column = 0; column < columns; ++column) {
            counts[PruningTable::distance(entries.read(row * columns + column))] += size;
        }
    }
    std::erase(counts, 0);
    return counts;
}

// The counts are from a separate breadth-first search, with no symmetry and its own move tables.
// They add up to 3^7 * 495 * 16, and to 8! * 128.
TEST(PictureTables, HoldTheKnownNumberOfStatesAtEachDistance) {
    const picture::Resources& all = picture_solver().resources();
    EXPECT_THAT(counts_by_distance(all.centres.phase1,
                                   {all.small.twist_reductions, two_phase::twists},
                                   picture::phase1_columns),
                ElementsAre(1, 4, 50, 608, 7124, 79366, 764825, 5066328, 10101270, 1301020, 444));
    EXPECT_THAT(counts_by_distance(all.centres.corners,
                                   {all.small.corner_reductions, two_phase::orders},
                                   picture::phase2_columns),
                ElementsAre(1, 10, 67, 456, 2963, 16978, 82277, 301276, 687564, 1014500, 1023444,
                            1116432, 667760, 234688, 12544));
    EXPECT_THAT(counts_by_distance(all.centres.edges,
                                   {all.small.edge_reductions, two_phase::orders},
                                   picture::phase2_columns),
                ElementsAre(1, 10, 63, 388, 2331, 12832, 61133, 240666, 700050, 1428178, 1699813,
                            862486, 149189, 3644, 176));
}

// Stored tables are trusted by their version, so new bytes need a new version.
TEST(PictureTables, ChangeOnlyWithTheirVersion) {
    const picture::Resources& all = picture_solver().resources();
    const TableRecipe recipe = picture::centre_recipe(all.rules, all.small_block);
    EXPECT_EQ(std::pair(recipe.version, checksum(all.centre_block.bytes())),
              std::pair(1U, std::uint64_t{15968821200788170720U}));
}

TEST(PictureSolver, SolvesRandomCubesInAboutTwentyThreeMoves) {
    Random random(1);
    constexpr int count = 8;
    int total = 0;
    for (int i = 0; i < count; ++i) {
        total += solve_picture(random_moves(random, 100 + i)).length;
    }
    EXPECT_LE(total, 23 * count);
}

TEST(PictureSolver, ProvesShortSolutionsShortest) {
    Random random(2);
    for (int i = 0; i < 90; ++i) {
        const Algorithm scramble = random_moves(random, i % 9);
        const Solution solution = solve_picture(scramble);
        EXPECT_TRUE(solution.optimal) << to_string(scramble);
        EXPECT_LE(solution.length, i % 9) << to_string(scramble);
    }
}

TEST(PictureSolver, LosesNoSolutionWithinALimit) {
    Random random(3);
    for (int i = 0; i < 30; ++i) {
        const int length = 9 + i % 3;
        EXPECT_LE(solve_picture(random_moves(random, length), {.max_length = length}).length,
                  length);
    }
}

TEST(PictureSolver, TurnsOneCentreOver) {
    const Algorithm scramble = parse_algorithm("(U R L U2 R' L')2");
    EXPECT_EQ(solve_picture(scramble).length, 12);
    EXPECT_STREQ(error_of([&] { solve_picture(scramble, {.max_length = 7}); }).what(),
                 "no solution of at most 7 moves exists");
}

TEST(PictureSolver, GivesSomeSolutionWhenStoppedUnlessALimitIsTight) {
    Random random(4);
    const Algorithm scramble = random_moves(random, 100);
    const std::atomic<bool> cancel = true;
    EXPECT_LE(solve_picture(scramble, {.cancel = &cancel}).length, 26);
    EXPECT_LE(solve_picture(scramble, {.time = std::chrono::seconds(0)}).length, 26);
    EXPECT_EQ(
        error_of([&] { solve_picture(scramble, {.max_length = 18, .cancel = &cancel}); }).code(),
        ErrorCode::Cancelled);
}

TEST(PictureSolver, RefusesWhatItCannotDo) {
    EXPECT_EQ(
        error_of([] { picture_solver().solve(Cube(), {.twists = parse_twists("F")}); }).code(),
        ErrorCode::TwistedCentre);
    EXPECT_EQ(error_of([] { small_solver().solve(Cube(), {.twists = parse_twists("F2")}); }).code(),
              ErrorCode::InvalidArgument);
    const auto refusal = [](std::string_view method, SolverSettings settings) -> std::string {
        settings.picture = true;
        return error_of([&] { make_solver(method, SharedStore::get(), settings); }).what();
    };
    EXPECT_THAT(refusal("optimal", {}), HasSubstr("two-phase"));
    EXPECT_THAT(refusal("two-phase", {.size = 2}), HasSubstr("3x3x3"));
    EXPECT_THAT(refusal("two-phase", {MoveSet(Metric::Qtm)}), HasSubstr("htm"));
    EXPECT_THAT(refusal("two-phase", {MoveSet(Metric::Htm, "U,R")}), HasSubstr("six faces"));
    EXPECT_THAT(refusal("two-phase", {.tables = TableChoice::Large}), HasSubstr("small tables"));
}

} // namespace
} // namespace cubist::testing
