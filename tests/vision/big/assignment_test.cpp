#include "cubist/vision/big/assignment.hpp"
#include "support/checks.hpp"

#include <numeric>

namespace cubist::vision::big {
namespace {

TEST(BigAssignment, AgreesWithTryingEveryOrder) {
    constexpr int count = 5;
    Random random(1);
    for (int trial = 0; trial < 20; ++trial) {
        SlotTable costs{};
        SlotTable least{};
        for (int i = 0; i < count * count; ++i) {
            costs[i / count][i % count] = static_cast<float>(random() % 9);
            least[i / count][i % count] = 1000;
        }
        std::array<int, count> pieces{};
        std::iota(pieces.begin(), pieces.end(), 0);
        do {
            float sum = 0;
            for (int slot = 0; slot < count; ++slot) {
                sum += costs[slot][pieces[slot]];
            }
            for (int slot = 0; slot < count; ++slot) {
                least[slot][pieces[slot]] = std::min(least[slot][pieces[slot]], sum);
            }
        } while (std::next_permutation(pieces.begin(), pieces.end()));

        EXPECT_EQ(cheapest_assignment(costs, count).cost,
                  *std::min_element(least[0].begin(), least[0].begin() + count));
        const SlotTable forced = forced_costs(costs, count);
        for (int i = 0; i < count * count; ++i) {
            EXPECT_NEAR(forced[i / count][i % count], least[i / count][i % count], 0.01);
        }
    }
}

} // namespace
} // namespace cubist::vision::big
