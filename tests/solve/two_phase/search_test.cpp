#include "solve/changeable_table.hpp"
#include "solve/two_phase/fixtures.hpp"
#include "solve/two_phase/reference.hpp"

#include <thread>

namespace cubist::testing {
namespace {

TEST(TwoPhase, SolvesRandomCubesInTwentyWhateverTheThreads) {
    const TwoPhaseSolver solver = small_solver();
    Random random(1);
    for (int i = 0; i < 150; ++i) {
        const Cube cube = random_cube(random);
        const Solution solution = solver.solve(cube);
        EXPECT_TRUE(cube.facelets().after(solution.moves).is_solved());
        EXPECT_LE(solution.length, 20);
        EXPECT_EQ(solution.length, std::ssize(solution.moves));
        EXPECT_FALSE(solution.optimal);
        EXPECT_EQ(solution.moves, simplify(solution.moves));
        EXPECT_EQ(solver.solve(cube, {.threads = 4}).moves, solution.moves);
    }
}

TEST(TwoPhase, GivesShortestAnswersNearSolved) {
    const TwoPhaseSolver solver = small_solver();
    for (const auto& [kind, optimal] :
         std::vector<std::pair<std::string, int>>{{"13-move answer", 0},
                                                  {"held another way", 0},
                                                  {"3-move scramble", 3},
                                                  {"middle-layer edges", 6},
                                                  {"not in URFDLB order", 2},
                                                  {"centres ignored", 2}}) {
        const Solution solution = solver.solve(read_cube(user_case(kind)));
        EXPECT_EQ(solution.length, optimal) << kind;
        EXPECT_TRUE(solution.optimal) << kind;
    }
    Random random(2);
    for (int i = 0; i < 200; ++i) {
        const Cube cube(random_moves(random, 1 + i % 8));
        const Solution solution = solver.solve(cube);
        EXPECT_EQ(solution.length, length(reference_solution(solver.resources(), cube)));
        EXPECT_TRUE(solution.optimal);
    }
}

TEST(TwoPhase, AgreesWithTheReferenceSearchInEveryMoveSet) {
    for (const Metric metric : all_metrics) {
        for (const char* faces : {"URFDLB", "URFDL", "RFDLB"}) {
            const TwoPhaseSolver solver = small_solver(MoveSet(metric, faces));
            const two_phase::Rules& rules = solver.resources().rules;
            Random random(3);
            for (int i = 0; i < 6;) {
                // Half of the cubes start with moves of H, for long second phases.
                Algorithm scramble = random_moves(random, 4 + static_cast<int>(random() % 10));
                for (int k = 0; k < 2 * (i % 2); ++k) {
                    scramble[k] = Move(scramble[k].face(), 2);
                }
                const int cost = length(scramble, metric);
                if (cost <= rules.reach || cost > rules.reach + 2 ||
                    !std::all_of(scramble.begin(), scramble.end(),
                                 [&](Move m) { return rules.moves.allows(m); })) {
                    continue;
                }
                const Solution solution = solver.solve(Cube(scramble), until_proved(1 + i++ % 2));
                SCOPED_TRACE(std::string(name(metric)) + " " + faces + ": " + to_string(scramble));
                EXPECT_EQ(solution.length,
                          length(reference_solution(solver.resources(), Cube(scramble)), metric));
                EXPECT_TRUE(solution.optimal);
            }
        }
    }
}

TEST(TwoPhase, SolvesRandomCubesInEveryMoveSet) {
    for (const Metric metric : all_metrics) {
        for (const char* faces : {"URFDLB", "URFDL"}) {
            const MoveSet moves(metric, faces);
            const TwoPhaseSolver solver = small_solver(moves);
            Random random(4);
            for (int i = 0; i < 8; ++i) {
                const Solution solution = solver.solve(random_cube(random));
                EXPECT_EQ(solution.length, length(solution.moves, metric));
                EXPECT_LE(solution.length, solver.resources().rules.usual_length);
                EXPECT_TRUE(std::all_of(solution.moves.begin(), solution.moves.end(),
                                        [&](Move move) { return moves.allows(move); }));
            }
        }
    }
    EXPECT_EQ(error_of([] { small_solver(MoveSet(Metric::Htm, "U,R2,F2")); }).code(),
              ErrorCode::InvalidArgument);
}

TEST(TwoPhase, ProvesKnownOptimalLengths) { expect_known_optimal_lengths(small_solver(), 13); }

TEST(TwoPhase, ProvesSymmetricPatterns) {
    const TwoPhaseSolver solver = small_solver();
    for (const char* pattern : {"M2 E2 S2", "M' E' M E", "(R U R' U')3", "R L F B R L"}) {
        const Cube cube = read_cube(pattern);
        EXPECT_EQ(solver.solve(cube, until_proved()).length,
                  length(reference_solution(solver.resources(), cube)))
            << pattern;
    }
}

TEST(TwoPhase, TheLengthLimitIsHard) {
    const TwoPhaseSolver solver = small_solver();
    const auto rows = read_rows(own_data("depth9to16.tsv"));
    const Cube ten = read_cube(rows[0][0]);
    EXPECT_EQ(solver.solve(ten, {.max_length = 10}).length, 10);
    for (const int limit : {0, 5, 9}) {
        const Error error =
            error_of([&] { solver.solve(ten, {.max_length = limit, .threads = 2}); });
        EXPECT_EQ(error.code(), ErrorCode::NoSolution);
        EXPECT_THAT(error.what(), HasSubstr("exists"));
    }
    EXPECT_EQ(solver.solve(Cube(), {.max_length = 0}).length, 0);

    Random random(5);
    EXPECT_LE(solver.solve(random_cube(random), {.max_length = 19, .threads = 2}).length, 19);
    const SolveOptions hopeless{.max_length = 15, .time = std::chrono::milliseconds(2)};
    EXPECT_THAT(error_of([&] { solver.solve(read_cube(superflip), hopeless); }).what(),
                HasSubstr("in the time allowed"));
}

TEST(TwoPhase, ReachesATarget) {
    const TwoPhaseSolver solver = small_solver();
    const auto pair = split(user_case("target state"), ' ');
    EXPECT_EQ(to_string(solver.solve(read_cube(pair[0]), {.target = read_cube(pair[1])}).moves),
              "D' B");
    Random random(6);
    const Cube from = random_cube(random);
    const Cube to = random_cube(random);
    EXPECT_EQ(from.after(solver.solve(from, {.target = to}).moves), to);
}

TEST(TwoPhase, StreamsImprovementsAndStopsWhenCancelled) {
    Random random(7);
    const Cube cube = random_cube(random);
    std::atomic<bool> cancel = false;
    std::vector<int> lengths;
    SolveOptions options = until_proved(2);
    options.cancel = &cancel;
    options.on_improvement = [&, caller = std::this_thread::get_id()](const Solution& better) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        EXPECT_TRUE(cube.after(better.moves).is_solved());
        lengths.push_back(better.length);
        cancel = lengths.size() == 2;
    };
    const Solution solution = small_solver().solve(cube, options);
    EXPECT_EQ(solution.length, lengths.back());
    EXPECT_FALSE(solution.optimal);
    EXPECT_GE(lengths.size(), 2);
    EXPECT_EQ(std::adjacent_find(lengths.begin(), lengths.end(), std::less_equal()), lengths.end());
}

TEST(TwoPhase, HasAnAnswerEvenWithNoTime) {
    const TwoPhaseSolver solver = small_solver();
    const std::atomic<bool> cancelled = true;
    const Cube cube = read_cube(superflip);
    EXPECT_LE(solver.solve(cube, {.cancel = &cancelled}).length, 24);
    EXPECT_LE(solver.solve(cube, {.time = std::chrono::seconds(0)}).length, 24);
    EXPECT_EQ(
        error_of([&] { solver.solve(cube, {.max_length = 20, .cancel = &cancelled}); }).code(),
        ErrorCode::Cancelled);
}

TEST(TwoPhase, SettlesWithANoteWhenItsPatienceEnds) {
    const TwoPhaseSolver solver = small_solver();
    TwoPhaseSolver::Resources impatient = solver.resources();
    impatient.patience = 1'000'000;
    const auto search = two_phase::start_search(impatient, read_cube(superflip), {});
    while (search->advance()) {}
    EXPECT_GT(search->best().value().length, 20);
    EXPECT_THAT(search->best().value().note, HasSubstr("--max-length 20"));
}

TEST(TwoPhase, ClaimsNothingOnceItsSmallTablesAreOverwritten) {
    struct Store : TableStore {
        ChangeableTable stored{small_solver().resources().small_block};
        Table obtain(const TableRecipe& /*recipe*/) override { return stored.table(); }
    };
    for (const int value : {0x00, 0x5A, 0xFF}) {
        // With one blind look, the change comes after the search for very short solutions.
        for (const int blind_looks : {0, 1}) {
            Store store;
            const TwoPhaseSolver solver(store, {});
            store.stored.fill(value, blind_looks);
            EXPECT_EQ(error_of([&] { solver.solve(read_cube(superflip)); }).code(),
                      ErrorCode::DamagedTable);
        }
    }
}

// A change that should only make the search faster must leave this number alone.
TEST(TwoPhase, VisitsTheUsualNodes) { EXPECT_EQ(nodes_to_solve(small_solver(), 50), 827219); }

} // namespace
} // namespace cubist::testing
