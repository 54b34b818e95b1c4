// These build the large tables, in memory.

#include "cubist/tables/memory.hpp"
#include "solve/changeable_table.hpp"
#include "solve/two_phase/fixtures.hpp"

namespace cubist::testing {
namespace {

using namespace two_phase;

TwoPhaseSolver large_solver() { return {SharedStore::get(), {{}, TableChoice::Large}}; }

/// Offers large tables that do not match their checksum.
class DamagedStore : public TableStore {
public:
    explicit DamagedStore(std::function<void(std::span<std::byte>)> damage)
        : damage_(std::move(damage)) {}

    std::optional<Table> find(const TableRecipe& recipe) override {
        const std::shared_ptr<std::byte> bytes = allocate_pages(recipe.size);
        damage_({bytes.get(), recipe.size});
        return Table(bytes, recipe.size, 1);
    }
    Table obtain(const TableRecipe& recipe) override { return SharedStore::get().obtain(recipe); }

private:
    std::function<void(std::span<std::byte>)> damage_;
};

TEST(LargeTables, AreSound) {
    const TwoPhaseSolver solver = large_solver();
    const auto& [rules, small_block, small, large_block, large, patience, start] =
        solver.resources();
    expect_sound(LargePhase1Guide(rules, small, *large), rules.phase1.steps(), true);
    expect_sound(LargePhase2Guide(rules, small, *large), rules.phase2.steps(), false);
    EXPECT_EQ(std::pair(large_recipe(Metric::Htm).version, checksum(large_block->bytes())),
              std::pair(1U, std::uint64_t{4018504900519290357}));
}

TEST(LargeTables, LeadStraightIntoTheSubgroup) {
    const TwoPhaseSolver solver = large_solver();
    const Rules& rules = solver.resources().rules;
    const LargePhase1Guide guide(rules, solver.resources().small, solver.resources().large.value());
    Random random(1);
    for (int i = 0; i < 10'000; ++i) {
        Cubies cubies = cubies_of(random_cube(random));
        for (int left = LargePhase1Guide::distance(look_up(guide, cubies)); left > 0; --left) {
            const StepMask closer = guide.viable(look_up(guide, cubies), left);
            ASSERT_NE(closer, 0);
            cubies = cubies * rules.phase1.cubies(std::countr_zero(closer));
        }
        ASSERT_TRUE(is_in_subgroup<simd::Portable>(cubies));
    }
}

TEST(LargeTables, SolveRandomCubes) {
    const TwoPhaseSolver solver = large_solver();
    Random random(2);
    for (int i = 0; i < 5000; ++i) {
        const Cube cube = random_cube(random);
        const int limit = i % 100 == 0 ? 19 : 20;
        const Solution solution = solver.solve(cube, {.max_length = limit, .threads = 2});
        ASSERT_LE(solution.length, limit);
        ASSERT_TRUE(cube.facelets().after(solution.moves).is_solved());
    }
    EXPECT_EQ(nodes_to_solve(solver, 500), 994825);
}

TEST(LargeTables, ProveKnownOptimalLengths) { expect_known_optimal_lengths(large_solver(), 14); }

TEST(LargeTables, SolveTheSuperflipInTwenty) {
    EXPECT_EQ(large_solver().solve(read_cube(superflip)).length, 20);
}

TEST(LargeTables, SolveOtherPositionsAtDistanceTwenty) {
    const auto file = external_data("positions/depth20.tsv");
    if (!file) {
        GTEST_SKIP() << "set CUBIST_TEST_DATA to a folder with positions/depth20.tsv";
    }
    const TwoPhaseSolver solver = large_solver();
    for (const auto& row : read_rows(*file)) {
        EXPECT_EQ(solver.solve(read_cube(row[0])).length, 20) << row[0];
    }
}

TEST(LargeTables, DamageGivesNoWrongAnswerAndNoHang) {
    const auto rows = read_rows(own_data("depth9to16.tsv"));
    const auto fill = [](int value) {
        return
            [value](std::span<std::byte> bytes) { std::memset(bytes.data(), value, bytes.size()); };
    };
    const auto noise = [](std::span<std::byte> bytes) {
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            bytes[i] = static_cast<std::byte>(i * 0x9E3779B97F4A7C15 >> 40);
        }
    };
    for (DamagedStore store :
         {DamagedStore(fill(0)), DamagedStore(fill(0xFF)), DamagedStore(noise)}) {
        const auto fresh = [&] { return TwoPhaseSolver(store, {}); };
        Random random(3);
        EXPECT_LE(fresh().solve(random_cube(random), {.time = std::chrono::milliseconds(1)}).length,
                  24);
        const Solution usual = fresh().solve(random_cube(random), {.max_length = 20, .threads = 2});
        EXPECT_THAT(usual.note, HasSubstr("damaged"));
        // The true distance is 10, so a proof that trusted the tables would be false.
        EXPECT_EQ(fresh().solve(read_cube(rows[0][0]), {.max_length = 10}).length, 10);
    }
}

TEST(LargeTables, OverwrittenInUseGiveNoWrongProofAndNoHang) {
    // The true distance is 10.
    const Cube ten = read_cube(read_rows(own_data("depth9to16.tsv"))[0][0]);
    const TwoPhaseSolver sound = large_solver();
    Random random(4);
    const Cube far = random_cube(random);
    for (const bool is_hurried : {false, true}) {
        const ChangeableTable stored(*sound.resources().large_block);
        TwoPhaseSolver::Resources resources = sound.resources();
        resources.large_block = stored.table();
        resources.large.emplace(stored.table().bytes().data(), resources.small.steps1,
                                resources.small.steps2);
        const auto search = is_hurried ? start_search(resources, far, {})
                                       : start_search(resources, ten, {.max_length = 10});
        // As if it happened just after the main sweep had begun.
        stored.fill(0xFF, 1);
        for (int step = 0; search->advance(); ++step) {
            if (is_hurried && step == 100) {
                search->wrap_up();
            }
        }
        EXPECT_FALSE(search->proved_impossible());
        EXPECT_THAT(search->best().value().note, HasSubstr("overwritten"));
    }
}

} // namespace
} // namespace cubist::testing
