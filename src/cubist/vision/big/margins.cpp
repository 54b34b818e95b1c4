#include "cubist/vision/big/margins.hpp"

#include "cubist/vision/big/pieces.hpp"
#include "cubist/vision/sizes.hpp"

#include <algorithm>
#include <utility>

namespace cubist::vision::big {
namespace {

using Margins = std::vector<float>;

/// From the counts of the colours alone, which hold in every arrangement.
Margins margins_by_counts(int size, const Costs& costs, const Labels& labels) {
    Margins margins(costs.size(), impossible);
    std::vector<float> savings;
    for (const std::vector<int>& stickers : sticker_orbits(size)) {
        const int count = std::ssize(stickers);
        SlotTable table{};
        float own = 0;
        for (int slot = 0; slot < count; ++slot) {
            own += costs[stickers[slot]][labels[stickers[slot]]];
            for (int piece = 0; piece < count; ++piece) {
                table[slot][piece] = costs[stickers[slot]][piece % colour_count];
            }
        }
        const SlotTable forced = forced_costs(table, count);
        savings.push_back(own - *std::min_element(forced[0].begin(), forced[0].begin() + count));
        for (int i = 0; i < count * colour_count; ++i) {
            const int sticker = stickers[i / colour_count];
            if (const int colour = i % colour_count; std::cmp_not_equal(colour, labels[sticker])) {
                margins[sticker] = std::min(margins[sticker], forced[i / colour_count][colour] -
                                                                  own + savings.back());
            }
        }
    }
    // A rival might also undo whatever the pieces cost beyond the counts.
    for (const float saving : savings) {
        std::for_each(margins.begin(), margins.end(), [&](float& margin) { margin -= saving; });
    }
    return margins;
}

void limit_by_assignment(Margins& margins, int size, const Costs& costs, const Reading& best,
                         const Orbit& orbit) {
    const FaceArrangement& arrangement = best.arrangement;
    const SlotTable forced = forced_costs(slot_costs(size, costs, arrangement, orbit), most_slots);
    const float least = *std::min_element(forced[0].begin(), forced[0].end());
    for (int slot = 0; slot < most_slots; ++slot) {
        for (int side = 0; side < orbit.slots[slot].sides; ++side) {
            const int sticker = arrangement.sticker_on(size, orbit.slots[slot].stickers[side]);
            for (int piece = 0; piece < most_slots; ++piece) {
                const auto colour = arrangement.scheme[index(orbit.slots[piece].faces[side])];
                if (colour != best.labels[sticker]) {
                    margins[sticker] = std::min(margins[sticker], forced[slot][piece] - least);
                }
            }
        }
    }
}

void limit_by_skeleton(Margins& margins, int size, const Costs& costs, const Reading& best,
                       float window) {
    const Skeleton skeleton(size, costs);
    Reading own{best.arrangement};
    for (const int sticker : skeleton.stickers) {
        own.labels.push_back(best.labels[sticker]);
    }
    own.cost = own.arrangement.cost + cost_of(skeleton.costs, own.labels);
    for (const Reading& rival :
         rival_readings(skeleton.size, skeleton.costs, {&own.arrangement, 1}, own, window)) {
        for (std::size_t i = 0; i < own.labels.size(); ++i) {
            if (float& margin = margins[skeleton.stickers[i]]; rival.labels[i] != own.labels[i]) {
                margin = std::min(margin, rival.cost - own.cost);
            }
        }
    }
}

/// From the pieces, if no other arrangement comes near.
Margins margins_by_pieces(int size, const Costs& costs, const Reading& best, float window) {
    Margins margins(costs.size(), window);
    limit_by_skeleton(margins, size, costs, best, window);
    for (const Orbit& orbit : orbits(size)) {
        if (orbit.is_free()) {
            limit_by_assignment(margins, size, costs, best, orbit);
        }
    }
    return margins;
}

} // namespace

std::vector<float> sticker_margins(int size, const Costs& costs, const Assemblies& assemblies,
                                   float window) {
    const Reading& best = assemblies.readings.front();
    // Both are lower bounds, so the greater holds.
    Margins margins = margins_by_counts(size, costs, best.labels);
    const Margins by_pieces = assemblies.is_complete && assemblies.readings.size() == 1
                                  ? margins_by_pieces(size, costs, best, window)
                                  : Margins(costs.size(), 0);
    std::transform(margins.begin(), margins.end(), by_pieces.begin(), margins.begin(),
                   [](float a, float b) {
                       return std::max({a, b, 0.0F});
                   });
    return margins;
}

} // namespace cubist::vision::big
