#include "cubist/solve/reduction/distances.hpp"
#include "cubist/solve/reduction/phases.hpp"
#include "cubist/solve/reduction/resources.hpp"
#include "solve/changeable_table.hpp"
#include "solve/reduction/fixtures.hpp"

#include <numeric>
#include <set>

namespace cubist::testing {
namespace {

using reduction::Estimate;
using reduction::Phase;
using reduction::Stickers;
using Counts = std::vector<std::size_t>;

Counts counts_by_distance(const Phase& phase, const Estimate& estimate) {
    using reduction::Distances;
    Counts counts(PruningFormat::max_distance);
    Distances distances(phase, estimate, [&](std::uint32_t, Distances::Mark own, auto) {
        if (own.is_reached()) {
            ++counts.at(own.distance());
        }
    });
    BuildPlan plan;
    plan.add(1, [&] { return distances.next_round(); });
    while (plan.advance(1)) {}
    std::erase(counts, 0);
    return counts;
}

reduction::Columns coordinates_of(const Phase& phase, const Stickers& cube) {
    reduction::Columns columns(phase.coordinates.size(), {0});
    EXPECT_TRUE(phase.read(cube, columns));
    return columns;
}

/// The first few counts, by turning whole cubes. Only for an estimate with one goal.
Counts counts_by_turning(const Phase& phase, const Estimate& estimate, int depth) {
    std::set<std::uint32_t> seen{estimate.goals.at(0)};
    std::vector level{Stickers(Facelets(phase.size))};
    Counts counts{1};
    for (int distance = 1; distance <= depth; ++distance) {
        for (const Stickers& cube : std::exchange(level, {})) {
            for (const reduction::Generator& move : phase.moves) {
                const Stickers next = cube.after(*move.sources);
                std::uint32_t entry = 0;
                estimate.find(coordinates_of(phase, next), 1, &entry);
                if (seen.insert(entry).second) {
                    level.push_back(next);
                }
            }
        }
        counts.push_back(level.size());
    }
    return counts;
}

void expect_coordinates_follow_the_stickers(const reduction::Phases& phases) {
    Random random(1);
    for (const Phase& phase : phases) {
        Stickers cube{Facelets(phase.size)};
        for (int i = 0; i < 200; ++i) {
            const reduction::Columns before = coordinates_of(phase, cube);
            const reduction::Branch branch{
                0, static_cast<std::uint16_t>(random() % phase.moves.size())};
            cube = cube.after(*phase.moves[branch.move].sources);
            const reduction::Columns after = coordinates_of(phase, cube);
            for (std::size_t c = 0; c < before.size(); ++c) {
                std::vector<reduction::Value> children(phase.moves.size());
                phase.coordinates[c]->expand(before[c], children.data());
                ASSERT_EQ(children[branch.move], after[c][0]);
                phase.coordinates[c]->follow(before[c].data(), {&branch, 1}, children.data());
                ASSERT_EQ(children[0], after[c][0]);
            }
        }
    }
}

TEST(ReductionTables, CoordinatesFollowTheStickers) {
    for (const int size : {4, 5, 6, 7}) {
        expect_coordinates_follow_the_stickers(reduction::small_phases(size));
    }
    expect_coordinates_follow_the_stickers(reduction::large_phases(4));
}

// The counts are those that Shuang Chen publishes for cube555, whose first phases are the same.
TEST(LargeReductionTables, HoldThePublishedCounts) {
    const reduction::Phases phases = reduction::small_phases(5);
    const auto counts = [&](int phase, int estimate) {
        return counts_by_distance(phases[phase], phases[phase].estimates[estimate]);
    };
    EXPECT_THAT(counts(0, 0), ElementsAre(1, 4, 82, 1206, 14116, 123404, 422508, 173254, 896));
    EXPECT_THAT(counts(0, 1), ElementsAre(1, 4, 66, 900, 9626, 80202, 329202, 302146, 13324));
    EXPECT_THAT(counts(1, 0), ElementsAre(1, 2, 29, 234, 1304, 5568, 12316, 6102, 184));
    EXPECT_THAT(counts(1, 1), ElementsAre(1, 2, 25, 210, 924, 2914, 7183, 8353, 5311, 807, 10));
}

TEST(LargeReductionTables, ReachEveryPositionAsTurningWholeCubesDoes) {
    const std::map<int, Counts> totals{
        {4,
         {735'471, 12'870 * 2, 70, 2'704'156, 12 * 2 * 70, 495 * 11'880, 70 * 72, 70 * 40'320 / 2}},
        {5,
         {735'471, 735'471, 12'870 * 2, 12'870 * 2, 70 * 70, 2048, 2'704'156, 432 * 2 * 70 * 70,
          495 * 11'880, 495 * 11'880, 495 * 11'880, 70 * 70 * 72, 70 * 40'320 / 2, 70 * 40'320,
          70 * 40'320}}};
    for (const auto& [size, expected] : totals) {
        Counts found;
        for (const Phase& phase : reduction::small_phases(size)) {
            for (const Estimate& estimate : phase.estimates) {
                const Counts counts = counts_by_distance(phase, estimate);
                found.push_back(std::accumulate(counts.begin(), counts.end(), std::size_t{0}));
                if (estimate.goals.size() == 1) {
                    EXPECT_EQ(Counts(counts.begin(), counts.begin() + 5),
                              counts_by_turning(phase, estimate, 4));
                }
            }
        }
        EXPECT_EQ(found, expected);
    }
}

// Stored tables are trusted by their version, so new bytes need a new version.
TEST(ReductionTables, ChangeOnlyWithTheirVersion) {
    const TableRecipe recipe =
        ReductionSolver::tables({.tables = TableChoice::Small, .size = 4}).back();
    EXPECT_EQ(std::pair(recipe.version, checksum(SharedStore::get().obtain(recipe).bytes())),
              std::pair(1U, std::uint64_t{2305750420562461421U}));
}

/// Has the given table for the large reduction table, and no other large one.
class StoreWithLargeTable : public TableStore {
public:
    explicit StoreWithLargeTable(Table table) : table_(std::move(table)) {}

    Table obtain(const TableRecipe& recipe) override { return SharedStore::get().obtain(recipe); }
    std::optional<Table> find(const TableRecipe& recipe) override {
        return recipe.name == "reduction-4-large" ? std::optional(table_) : std::nullopt;
    }

private:
    Table table_;
};

TEST(LargeReductionTables, AreUsedUntilTheyAreDamaged) {
    const ChangeableTable large(build_table(ReductionSolver::tables({.size = 4}).back()));
    StoreWithLargeTable store(large.table());
    const ReductionSolver solver(store, {.size = 4});
    Random random(1);
    int total = 0;
    for (int i = 0; i < 20; ++i) {
        const Solution solution = reduce(solver, random_facelets(random, 4));
        total += solution.length;
        EXPECT_THAT(solution.note, IsEmpty());
    }
    EXPECT_LE(total, 20 * 46);
    reduce(solver, big_cube(4, flip_parity));
    reduce(solver, big_cube(4, swap_parity));

    // The search has begun by the time that the change shows.
    large.fill(0, 2);
    EXPECT_THAT(reduce(solver, random_facelets(random, 4)).note, HasSubstr("damaged"));

    // A file that was damaged before it was loaded is found out only by a search that fails.
    for (const int byte : {0x00, 0xFF, 0x41}) {
        large.fill(byte);
        const std::span bytes = large.table().bytes();
        StoreWithLargeTable damaged(
            Table({bytes.data(), [](const std::byte*) {}}, bytes.size(), 1));
        EXPECT_THAT(reduce(ReductionSolver(damaged, {.size = 4}), random_facelets(random, 4)).note,
                    HasSubstr("cubist tables build reduction --size 4"));
    }
}

} // namespace
} // namespace cubist::testing
