#include "cubist/vision/colour/legal_search.hpp"

#include "cubist/cube/inspection.hpp"
#include "support/checks.hpp"
#include "support/distortions.hpp"

namespace cubist::vision {
namespace {

Costs random_costs(Random& random, int count) {
    Costs costs(count);
    for (ColourCosts& sticker : costs) {
        for (float& cost : sticker) {
            cost = static_cast<float>(testing::uniform(random, 0, 5));
        }
    }
    return costs;
}

/// By parity, the costs of all ways to fill the slots of U with no twist or flip left over.
std::array<std::vector<float>, 2> filling_costs(const Costs& costs, PieceKind kind) {
    std::array<std::vector<float>, 2> sums;
    const int sides = slots(kind)[0].sides;
    std::array pieces{0, 1, 2, 3};
    do {
        for (int code = 0; code < sides * sides * sides * sides; ++code) {
            Cubies cubies;
            float sum = 0;
            for (int slot = 0, rest = code; slot < 4; ++slot, rest /= sides) {
                cubies.place(kind, slot, {pieces[slot], rest % sides});
                for (int side = 0; side < sides; ++side) {
                    const Face colour = colour_on_side(kind, cubies.at(kind, slot), side);
                    sum += costs[slots(kind)[slot].stickers[side]][index(colour)];
                }
            }
            if (cubies.total_orientation(kind) == 0) {
                sums[cubies.is_odd_permutation(kind) ? 1 : 0].push_back(sum);
            }
        }
    } while (std::next_permutation(pieces.begin(), pieces.end()));
    return sums;
}

std::vector<float> last_layer_costs(const Costs& costs) {
    const auto edges = filling_costs(costs, PieceKind::Edge);
    const auto corners = filling_costs(costs, PieceKind::Corner);
    std::vector<float> all;
    for (const int parity : {0, 1}) {
        for (const float of_edges : edges[parity]) {
            for (const float of_corners : corners[parity]) {
                all.push_back(of_edges + of_corners + costs[4][0]);
            }
        }
    }
    return all;
}

TEST(LegalSearch, AgreesWithTryingEveryCubeThatIsLeft) {
    Random random(1);
    const std::vector<FaceArrangement> arrangements = upright_arrangements(3, "WRGYOB");
    for (int round = 0; round < 5; ++round) {
        // Only the four corners and four edges of U are free.
        Costs costs = random_costs(random, 54);
        for (int i = 9; i < 54; ++i) {
            for (int colour = 0; colour < colour_count && sticker_at(3, i).piece.y != 1; ++colour) {
                costs[i][colour] = colour == i / 9 ? 0 : impossible;
            }
        }
        std::vector<float> all = last_layer_costs(costs);
        ASSERT_EQ(all.size(), 62208);
        std::partial_sort(all.begin(), all.begin() + 2, all.end());

        const Reading best = cheapest_reading(3, costs, arrangements).value();
        EXPECT_NEAR(best.cost, all[0], 1e-3);
        EXPECT_NEAR(cost_of(costs, best.labels), all[0], 1e-3);
        EXPECT_NEAR(rival_readings(3, costs, arrangements, best, 0).at(0).cost, all[1], 1e-3);
    }
}

TEST(LegalSearch, GivesALegalCubeWhateverTheCosts) {
    Random random(2);
    for (int round = 0; round < 20; ++round) {
        const int size = 2 + round % 2;
        const Costs costs = random_costs(random, 6 * size * size);
        const Reading best =
            cheapest_reading(size, costs, upright_arrangements(size, "WRGBOY")).value();
        EXPECT_FALSE(inspect(best.arrangement.paint(size, best.labels)).fault);
    }
}

TEST(EqualShares, FindsTheBestAssignment) {
    Random random(3);
    for (int round = 0; round < 30; ++round) {
        const Costs costs = random_costs(random, 6);
        Labels labels{0, 1, 2, 3, 4, 5};
        float least = impossible;
        do {
            least = std::min(least, cost_of(costs, labels));
        } while (std::next_permutation(labels.begin(), labels.end()));
        const Labels found = equal_shares(costs);
        EXPECT_THAT(found, ::testing::UnorderedElementsAreArray(labels));
        // It works in sixteenths.
        EXPECT_NEAR(cost_of(costs, found), least, 6.0 / 16);
    }
}

} // namespace
} // namespace cubist::vision
