#include "cubist/vision/colour/piece_search.hpp"

#include <algorithm>
#include <bit>

namespace cubist::vision {
namespace {

int sides_of(const PieceTable& table) { return table.size() == 8 ? 3 : 2; }

} // namespace

float take_out_least_costs(PieceTable& table) {
    const int sides = sides_of(table);
    float sum = 0;
    PlacementCosts least_anywhere;
    least_anywhere.fill(impossible);
    for (PlacementCosts& slot : table) {
        const float least = *std::min_element(slot.begin(), slot.end());
        if (least == impossible) {
            return impossible;
        }
        sum += least;
        for (std::size_t i = 0; i < slot.size(); ++i) {
            slot[i] -= least;
            least_anywhere[i] = std::min(least_anywhere[i], slot[i]);
        }
    }
    for (int first = 0; first < std::ssize(table) * sides && sum < impossible; first += sides) {
        const float least = *std::min_element(least_anywhere.begin() + first,
                                              least_anywhere.begin() + first + sides);
        sum += least;
        for (PlacementCosts& slot : table) {
            for (int i = first; i < first + sides; ++i) {
                slot[i] -= least;
            }
        }
    }
    return sum;
}

void PieceSearch::expand(int parent, const PlacementCosts& costs, int sides, float limit) {
    const Node from = nodes_[parent];
    const unsigned every_piece = (1U << costs.size() / sides) - 1;
    // Taking the second of the pieces that are left, or the fourth, and so on, changes the parity.
    int parity = from.parity;
    for (unsigned left = every_piece & ~from.used; left != 0; left &= left - 1, parity ^= 1) {
        const int piece = std::countr_zero(left);
        for (int orientation = 0; orientation < sides; ++orientation) {
            const float cost = from.cost + costs[piece * sides + orientation];
            if (cost >= limit) {
                continue;
            }
            const int total = from.orientation + orientation;
            const Node node{static_cast<std::uint16_t>(from.used | 1U << piece),
                            static_cast<std::uint8_t>(total < sides ? total : total - sides),
                            static_cast<std::uint8_t>(parity),
                            cost,
                            parent,
                            {piece, orientation}};
            std::uint16_t& number = node_numbers_[node.state()];
            if (number == 0) {
                number = nodes_.size();
                nodes_.push_back(node);
            } else if (cost < nodes_[number].cost) {
                nodes_[number] = node;
            }
        }
    }
}

std::array<Filling, 2> PieceSearch::cheapest_by_parity(const PieceTable& table, bool untwisted,
                                                       float limit) {
    for (const Node& node : nodes_) {
        node_numbers_[node.state()] = 0;
    }
    nodes_.assign(1, {});
    int next = 0;
    for (const PlacementCosts& slot : table) {
        for (const auto end = std::ssize(nodes_); next < end; ++next) {
            expand(next, slot, sides_of(table), limit);
        }
    }
    std::array<Filling, 2> cheapest;
    for (; next < std::ssize(nodes_); ++next) {
        const Node* node = &nodes_[next];
        Filling& filling = cheapest[node->parity];
        if (node->cost < filling.cost && (node->orientation == 0 || !untwisted)) {
            filling = {node->cost, std::vector<Placement>(table.size())};
            for (auto slot = std::ssize(table) - 1; slot >= 0; --slot) {
                filling.placements[slot] = node->placement;
                node = &nodes_[node->parent];
            }
        }
    }
    return cheapest;
}

} // namespace cubist::vision
