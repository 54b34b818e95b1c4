#include "cubist/vision/colour/arrangement_search.hpp"

#include "cubist/cube/scheme.hpp"

#include <algorithm>
#include <map>

namespace cubist::vision {
namespace {

/// Branch and bound over the faces' turns. A slot is priced once all its faces have theirs.
class ArrangementSearch {
public:
    ArrangementSearch(int size, const Costs& costs, float limit, float window, std::size_t most)
        : size_(size), costs_(costs), limit_(limit), window_(window), most_(most) {
        const Labels labels = cheapest_labels(costs);
        for (int photo = 0; photo < 6; ++photo) {
            turn_counts_[photo] = distinct_turns(size, labels, photo);
        }
        const auto slots = slots_by_last_face(size);
        for (int face = 0; face < 6; ++face) {
            for (const Slot* slot : slots[face]) {
                completed_by_[face].push_back({slot, {}});
            }
        }
    }

    void try_turns(const FaceArrangement& arrangement) {
        arrangement_ = arrangement;
        if (const float cost = fixed_cost(size_, costs_, arrangement); cost < limit_) {
            for (auto& prices : completed_by_) {
                for (SlotPrices& slot : prices) {
                    slot.by_turns.fill(-1);
                }
            }
            turn_face(0, cost);
        }
    }

    float limit() const { return limit_; }

    Shortlist result() const {
        Shortlist shortlist{{}, limit_, found_.empty() ? limit_ : found_.begin()->first};
        for (auto entry = found_.begin(); entry != found_.upper_bound(limit_); ++entry) {
            shortlist.arrangements.push_back(entry->second);
        }
        return shortlist;
    }

private:
    struct SlotPrices {
        const Slot* slot;
        std::array<float, 64> by_turns; ///< Negative until it is needed.
    };

    float price(SlotPrices& prices) const {
        int key = 0;
        for (int side = 0; side < prices.slot->sides; ++side) {
            key = 4 * key + arrangement_.turns[index(prices.slot->faces[side])];
        }
        float& least = prices.by_turns[key];
        if (least < 0) {
            const PlacementCosts all = placement_costs(size_, costs_, arrangement_, *prices.slot);
            least = *std::min_element(all.begin(), all.end());
        }
        return least;
    }

    void turn_face(int face, float so_far) {
        if (face == 6) {
            keep(so_far);
            return;
        }
        for (int turns = 0; turns < turn_counts_[arrangement_.photos[face]]; ++turns) {
            arrangement_.turns[face] = turns;
            float cost = so_far;
            for (SlotPrices& prices : completed_by_[face]) {
                cost += cost < limit_ ? price(prices) : 0;
            }
            if (cost < limit_) {
                turn_face(face + 1, cost);
            }
        }
    }

    void keep(float bound) {
        FaceArrangement arrangement = arrangement_;
        if (arrangement.photos == in_order && !arrangement.is_documented()) {
            arrangement.cost += undocumented_cost;
            bound += undocumented_cost;
        }
        found_.emplace(bound, arrangement);
        limit_ = std::min(limit_, bound + window_);
        if (found_.size() > most_) {
            limit_ = std::min(limit_, found_.rbegin()->first);
            found_.erase(std::prev(found_.end()));
        }
    }

    int size_;
    const Costs& costs_;
    float limit_;
    float window_;
    std::size_t most_;
    std::array<int, 6> turn_counts_{};
    std::array<std::vector<SlotPrices>, 6> completed_by_;
    FaceArrangement arrangement_;
    std::multimap<float, FaceArrangement> found_;
};

} // namespace

Shortlist shortlist_arrangements(int size, const Costs& costs, float limit, float window,
                                 std::size_t most) {
    // The likeliest centres and schemes go first, since what they find prunes the rest.
    std::multimap<float, FaceArrangement> upright;
    for (const FaceArrangement& arrangement : upright_arrangements(size)) {
        upright.emplace(fixed_cost(size, costs, arrangement), arrangement);
    }
    ArrangementSearch search(size, costs, limit, window, most);
    for (const auto& [cost, as_given] : upright) {
        for (const ByFace& order : distinct_orders()) {
            FaceArrangement arrangement{.photos = order, .scheme = as_given.scheme};
            // A centre goes where its photo does.
            for (int face = 0; size == 3 && face < 6; ++face) {
                arrangement.scheme[face] = as_given.scheme[order[face]];
            }
            arrangement.cost = order == in_order ? 0 : undocumented_cost;
            if (cost - as_given.cost < search.limit()) {
                arrangement.cost += scheme_cost(arrangement.scheme);
                search.try_turns(arrangement);
            }
        }
    }
    return search.result();
}

} // namespace cubist::vision
