#include "cubist/vision/big/pieces.hpp"

namespace cubist::vision::big {

Skeleton::Skeleton(int cube_size, const Costs& cube_costs)
    : size(has_fixed_centres(cube_size) ? 3 : 2) {
    const int stride = (cube_size - 1) / (size - 1);
    for (int i = 0; i < 6 * size * size; ++i) {
        const int face = i / (size * size);
        const int row = i / size % size * stride;
        stickers.push_back((face * cube_size + row) * cube_size + i % size * stride);
        costs.push_back(cube_costs[stickers.back()]);
    }
}

SlotTable slot_costs(int size, const Costs& costs, const FaceArrangement& arrangement,
                     const Orbit& orbit) {
    SlotTable table{};
    for (int slot = 0; slot < most_slots; ++slot) {
        const Slot& place = orbit.slots[slot];
        for (int side = 0; side < place.sides; ++side) {
            const ColourCosts& cost = costs[arrangement.sticker_on(size, place.stickers[side])];
            for (int piece = 0; piece < most_slots; ++piece) {
                table[slot][piece] +=
                    cost[arrangement.scheme[index(orbit.slots[piece].faces[side])]];
            }
        }
    }
    return table;
}

PieceReader::PieceReader(int size, const Costs& costs)
    : size_(size), costs_(costs), skeleton_(size, costs), balanced_(balanced_labels(size, costs)) {}

std::optional<Reading> PieceReader::read(const FaceArrangement& arrangement, float limit) const {
    const std::optional<Reading> frame =
        cheapest_reading(skeleton_.size, skeleton_.costs, {&arrangement, 1}, Rules::Legal, limit);
    if (!frame) {
        return std::nullopt;
    }
    Reading reading{arrangement, balanced_, frame->cost};
    for (std::size_t i = 0; i < frame->labels.size(); ++i) {
        reading.labels[skeleton_.stickers[i]] = frame->labels[i];
    }
    for (const Orbit& orbit : orbits(size_)) {
        if (orbit.kind != PieceKind::Wing) {
            continue;
        }
        const auto [pieces, cost] =
            cheapest_assignment(slot_costs(size_, costs_, arrangement, orbit), most_slots);
        reading.cost += cost;
        if (reading.cost >= limit) {
            return std::nullopt;
        }
        for (int slot = 0; slot < most_slots; ++slot) {
            for (const int side : {0, 1}) {
                reading.labels[arrangement.sticker_on(size_, orbit.slots[slot].stickers[side])] =
                    arrangement.scheme[index(orbit.slots[pieces[slot]].faces[side])];
            }
        }
    }
    return reading;
}

} // namespace cubist::vision::big
