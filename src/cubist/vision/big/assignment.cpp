#include "cubist/vision/big/assignment.hpp"

#include <algorithm>
#include <limits>

namespace cubist::vision::big {
namespace {

/// The Hungarian method. Slots are filled one by one, each by the cheapest chain of exchanges that
/// ends at a free piece. Prices keep every step of a chain positive, so Dijkstra's search finds it.
class Hungarian {
public:
    Hungarian(const SlotTable& costs, int count) : costs_(costs), count_(count) {
        slot_of_.fill(none);
    }

    Assignment solve() {
        for (int slot = 0; slot < count_; ++slot) {
            fill(slot);
        }
        Assignment result;
        for (int piece = 0; piece < count_; ++piece) {
            result.pieces[slot_of_[piece]] = piece;
            result.cost += costs_[slot_of_[piece]][piece];
        }
        return result;
    }

private:
    static constexpr int none = -1;

    void fill(int new_slot) {
        std::array<float, most_slots> distance{};
        std::array<int, most_slots> previous{};
        std::array<bool, most_slots> is_reached{};
        distance.fill(std::numeric_limits<float>::infinity());
        int last = none;
        for (int slot = new_slot; slot != none; slot = slot_of_[last]) {
            // What it costs to get here, and for this slot to give up its piece.
            const float base = last == none ? 0 : distance[last] - price(slot, last);
            int nearest = none;
            for (int piece = 0; piece < count_; ++piece) {
                if (is_reached[piece]) {
                    continue;
                }
                if (base + price(slot, piece) < distance[piece]) {
                    distance[piece] = base + price(slot, piece);
                    previous[piece] = last;
                }
                nearest = nearest == none || distance[piece] < distance[nearest] ? piece : nearest;
            }
            last = nearest;
            is_reached[last] = true;
        }
        for (int piece = 0; piece < count_; ++piece) {
            surcharges_[piece] += is_reached[piece] ? distance[last] - distance[piece] : 0;
        }
        for (; last != none; last = previous[last]) {
            slot_of_[last] = previous[last] == none ? new_slot : slot_of_[previous[last]];
        }
    }

    float price(int slot, int piece) const { return costs_[slot][piece] + surcharges_[piece]; }

    const SlotTable& costs_;
    int count_;
    std::array<int, most_slots> slot_of_{};
    std::array<float, most_slots> surcharges_{};
};

} // namespace

Assignment cheapest_assignment(const SlotTable& costs, int count) {
    return Hungarian(costs, count).solve();
}

// If a slot takes another's piece, that one must take a third's, and so on until one takes the
// piece that the first gave up. Floyd-Warshall finds the cheapest such chains.
SlotTable forced_costs(const SlotTable& costs, int count) {
    const auto [pieces, least] = cheapest_assignment(costs, count);
    SlotTable step{};
    for (int taker = 0; taker < count; ++taker) {
        for (int giver = 0; giver < count; ++giver) {
            step[taker][giver] = costs[taker][pieces[giver]] - costs[taker][pieces[taker]];
        }
    }
    // Rounding could make a free exchange seem to gain, and the gain would compound.
    constexpr float friction = 1e-3F;
    SlotTable chain{};
    for (int from = 0; from < count; ++from) {
        for (int to = 0; to < count; ++to) {
            chain[from][to] = from == to ? 0 : step[from][to] + friction;
        }
    }
    for (int via = 0; via < count; ++via) {
        for (int from = 0; from < count; ++from) {
            for (int to = 0; to < count; ++to) {
                chain[from][to] = std::min(chain[from][to], chain[from][via] + chain[via][to]);
            }
        }
    }
    SlotTable forced{};
    for (int taker = 0; taker < count; ++taker) {
        for (int giver = 0; giver < count; ++giver) {
            forced[taker][pieces[giver]] = least + step[taker][giver] + chain[giver][taker];
        }
    }
    return forced;
}

} // namespace cubist::vision::big
