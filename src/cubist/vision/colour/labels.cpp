#include "cubist/vision/colour/labels.hpp"

#include "cubist/vision/sizes.hpp"

#include <algorithm>

namespace cubist::vision {
namespace {

/// The cheapest chain of recolourings that makes room for one more sticker.
struct Chain {
    ColourCosts cost;                         ///< Of ending with one more sticker in each colour.
    std::array<int, colour_count> last_moved; ///< The sticker that then enters it.
};

/// Bellman-Ford over the six colours, for the sticker after those in `labels`.
Chain cheapest_chains(const Costs& costs, const Labels& labels) {
    const int placed = static_cast<int>(labels.size());
    Chain chain{costs[placed], {}};
    chain.last_moved.fill(placed);
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < placed; ++i) {
            const float to_leave = chain.cost[labels[i]] - costs[i][labels[i]];
            for (int colour = 0; colour < colour_count; ++colour) {
                if (to_leave + costs[i][colour] < chain.cost[colour]) {
                    chain.cost[colour] = to_leave + costs[i][colour];
                    chain.last_moved[colour] = i;
                    improved = true;
                }
            }
        }
    }
    return chain;
}

} // namespace

Labels cheapest_labels(const Costs& costs) {
    Labels labels;
    for (const ColourCosts& cost : costs) {
        labels.push_back(std::min_element(cost.begin(), cost.end()) - cost.begin());
    }
    return labels;
}

// A transport problem, solved by successive shortest paths.
Labels equal_shares(const Costs& exact_costs) {
    // Sixteenths of a nat add up without rounding, so no cycle can seem to gain anything.
    Costs costs = exact_costs;
    for (ColourCosts& row : costs) {
        for (float& cost : row) {
            cost = static_cast<float>(static_cast<int>(16 * std::min(1000.0F, cost))) / 16;
        }
    }
    std::array<std::size_t, colour_count> room{};
    room.fill(costs.size() / colour_count);
    Labels labels;
    for (int newcomer = 0; newcomer < std::ssize(costs); ++newcomer) {
        Chain chain = cheapest_chains(costs, labels);
        for (int colour = 0; colour < colour_count; ++colour) {
            chain.cost[colour] = room[colour] > 0 ? chain.cost[colour] : impossible;
        }
        std::uint8_t colour = cheapest_labels({chain.cost})[0];
        --room[colour];
        while (chain.last_moved[colour] != newcomer) {
            std::swap(colour, labels[chain.last_moved[colour]]);
        }
        labels.push_back(colour);
    }
    return labels;
}

Labels balanced_labels(int size, const Costs& costs) {
    Labels labels(costs.size());
    for (const std::vector<int>& stickers : sticker_orbits(size)) {
        Costs own;
        for (const int sticker : stickers) {
            own.push_back(costs[sticker]);
        }
        const Labels shares = equal_shares(own);
        for (std::size_t i = 0; i < stickers.size(); ++i) {
            labels[stickers[i]] = shares[i];
        }
    }
    return labels;
}

// The counts stay the same only if stickers pass their colours round in cycles. Floyd-Warshall
// over the six colours finds the cheapest cycle.
float cheapest_recolouring(int size, const Costs& costs, const Labels& labels) {
    float least = impossible;
    for (const std::vector<int>& stickers : sticker_orbits(size)) {
        std::array<ColourCosts, colour_count> path{};
        for (ColourCosts& from : path) {
            from.fill(impossible);
        }
        for (const int i : stickers) {
            const int label = labels[i];
            for (int to = 0; to < colour_count; ++to) {
                if (float& step = path[label][to]; to != label) {
                    step = std::min(step, costs[i][to] - costs[i][label]);
                }
            }
        }
        for (int via = 0; via < colour_count; ++via) {
            for (ColourCosts& from : path) {
                for (int to = 0; to < colour_count; ++to) {
                    from[to] = std::min(from[to], from[via] + path[via][to]);
                }
            }
        }
        for (int colour = 0; colour < colour_count; ++colour) {
            least = std::min(least, path[colour][colour]);
        }
    }
    return least;
}

bool same_but_for_names(const Labels& a, const Labels& b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (std::find(a.begin(), a.end(), a[i]) - a.begin() !=
            std::find(b.begin(), b.end(), b[i]) - b.begin()) {
            return false;
        }
    }
    return true;
}

} // namespace cubist::vision
