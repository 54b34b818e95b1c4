#include "cubist/vision/colour/legal_search.hpp"

#include "cubist/cube/inspection.hpp"
#include "cubist/vision/colour/piece_search.hpp"

#include <algorithm>

namespace cubist::vision {
namespace {

/// An arrangement, and what its pieces cost in its slots.
struct Prospect {
    const FaceArrangement* arrangement;
    float bound; ///< No reading costs less. The tables hold what each choice adds to it.
    std::array<PieceTable, 2> tables;
};

std::vector<Prospect> prospects_below(int size, const Costs& costs,
                                      std::span<const FaceArrangement> arrangements, float limit) {
    std::vector<Prospect> prospects;
    for (const FaceArrangement& arrangement : arrangements) {
        Prospect prospect{&arrangement, fixed_cost(size, costs, arrangement), {}};
        for (int kind = 0; kind < 2 && prospect.bound < limit; ++kind) {
            PieceTable& table = prospect.tables[kind];
            table.reserve(slots(all_piece_kinds[kind], size).size());
            for (const Slot& slot : slots(all_piece_kinds[kind], size)) {
                table.push_back(placement_costs(size, costs, arrangement, slot));
            }
            prospect.bound += take_out_least_costs(table);
        }
        if (prospect.bound < limit) {
            prospects.push_back(std::move(prospect));
        }
    }
    std::stable_sort(prospects.begin(), prospects.end(),
                     [](const Prospect& a, const Prospect& b) { return a.bound < b.bound; });
    return prospects;
}

Labels labels_of_pieces(int size, const FaceArrangement& arrangement, const Filling& corners,
                        const Filling& edges) {
    Cubies cubies;
    for (int slot = 0; slot < std::ssize(corners.placements); ++slot) {
        cubies.place(PieceKind::Corner, slot, corners.placements[slot]);
    }
    for (int slot = 0; slot < std::ssize(edges.placements); ++slot) {
        cubies.place(PieceKind::Edge, slot, edges.placements[slot]);
    }
    const Facelets painted = paint(cubies, {0, 1, 2, 3, 4, 5}, size);
    Labels labels(painted.count());
    for (int i = 0; i < painted.count(); ++i) {
        labels[arrangement.sticker_on(size, i)] = arrangement.scheme[painted[i]];
    }
    return labels;
}

class CubeSearch {
public:
    CubeSearch(int size, Rules rules) : size_(size), rules_(rules) {}

    std::optional<Reading> below(const Costs& costs, std::span<const FaceArrangement> arrangements,
                                 float limit) {
        std::optional<Reading> best;
        for (const Prospect& prospect : prospects_below(size_, costs, arrangements, limit)) {
            if (std::optional<Reading> reading = fill(prospect, limit)) {
                limit = reading->cost;
                best = std::move(reading);
            }
        }
        return best;
    }

    /// The work grows steeply with the limit, so low ones are tried first.
    std::optional<Reading> deepening(const Costs& costs,
                                     std::span<const FaceArrangement> arrangements, float limit) {
        for (int step = 8; step < 1000 && static_cast<float>(step) < limit; step *= 2) {
            if (std::optional<Reading> reading =
                    below(costs, arrangements, static_cast<float>(step))) {
                return reading;
            }
        }
        return below(costs, arrangements, limit);
    }

private:
    std::optional<Reading> fill(const Prospect& prospect, float limit) {
        const bool legal = rules_ == Rules::Legal;
        const float slack = limit - prospect.bound;
        const auto corners = pieces_.cheapest_by_parity(prospect.tables[0], legal, slack);
        const auto edges = pieces_.cheapest_by_parity(
            prospect.tables[1], legal, slack - std::min(corners[0].cost, corners[1].cost));
        std::optional<Reading> best;
        for (const int corner_parity : {0, 1}) {
            for (const int edge_parity : {0, 1}) {
                const float cost =
                    prospect.bound + corners[corner_parity].cost + edges[edge_parity].cost;
                if (cost < limit && (corner_parity == edge_parity || size_ == 2 || !legal)) {
                    limit = cost;
                    const FaceArrangement& arrangement = *prospect.arrangement;
                    best = {arrangement,
                            labels_of_pieces(size_, arrangement, corners[corner_parity],
                                             edges[edge_parity]),
                            cost};
                }
            }
        }
        return best;
    }

    int size_;
    Rules rules_;
    PieceSearch pieces_;
};

} // namespace

std::optional<Reading> cheapest_reading(int size, const Costs& costs,
                                        std::span<const FaceArrangement> arrangements, Rules rules,
                                        float limit) {
    return CubeSearch(size, rules).deepening(costs, arrangements, limit);
}

// Any other reading colours some sticker otherwise, so forbidding each in turn misses none.
std::vector<Reading> rival_readings(int size, const Costs& costs,
                                    std::span<const FaceArrangement> arrangements,
                                    const Reading& best, float window) {
    CubeSearch search(size, Rules::Legal);
    std::vector<Reading> rivals;
    std::vector<FaceArrangement> in_reach(arrangements.begin(), arrangements.end());
    constexpr float level_window = 6;
    float nearest = impossible;
    float limit = impossible;
    for (std::size_t sticker = 0; sticker < costs.size(); ++sticker) {
        Costs without = costs;
        without[sticker][best.labels[sticker]] = impossible;
        const std::optional<Reading> rival = rivals.empty()
                                                 ? search.deepening(without, in_reach, limit)
                                                 : search.below(without, in_reach, limit);
        if (!rival || std::any_of(rivals.begin(), rivals.end(), [&](const Reading& known) {
                return known.labels == rival->labels;
            })) {
            continue;
        }
        rivals.push_back(*rival);
        nearest = std::min(nearest, rival->cost - best.cost);
        // Once a rival is level, far ones change nothing, and they are dear to find.
        limit =
            best.cost + std::max(nearest < 2 ? std::min(window, level_window) : window, nearest);
        in_reach.clear();
        for (const Prospect& prospect : prospects_below(size, costs, arrangements, limit)) {
            in_reach.push_back(*prospect.arrangement);
        }
    }
    std::stable_sort(rivals.begin(), rivals.end(),
                     [](const Reading& a, const Reading& b) { return a.cost < b.cost; });
    return rivals;
}

float cost_of(const Costs& costs, const Labels& labels) {
    float sum = 0;
    for (std::size_t i = 0; i < costs.size(); ++i) {
        sum += costs[i][labels[i]];
    }
    return sum;
}

} // namespace cubist::vision
