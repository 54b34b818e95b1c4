#include "cubist/solve/reduction/four_edges.hpp"

#include <algorithm>
#include <bit>

namespace cubist::reduction {

FourEdges::FourEdges(Places places, const Generators& moves)
    : Listed(moves), places_(std::move(places)), values_(std::size_t{12} * 12 * 12 * 12) {
    std::vector<std::array<int, 4>> listed;
    for (unsigned set = 0; set < 1U << 12; ++set) {
        if (std::popcount(set) != 4) {
            continue;
        }
        std::vector<int> members;
        for (unsigned bits = set; bits != 0; bits &= bits - 1) {
            members.push_back(std::countr_zero(bits));
        }
        // The orders come in the sequence of `ranks_in`.
        do {
            const int a = members[0];
            const int b = members[1];
            values_[((a * 12 + b) * 12 + members[2]) * 12 + members[3]] = listed.size();
            listed.push_back({a, b, members[2], members[3]});
        } while (std::next_permutation(members.begin(), members.end()));
    }
    std::vector<std::vector<int>> destinations;
    destinations.reserve(moves.size());
    for (const Generator& move : moves) {
        destinations.push_back(destinations_among(places_, move));
    }
    for (const auto& [a, b, c, d] : listed) {
        for (const std::vector<int>& to : destinations) {
            list_next(value_of(to[a], to[b], to[c], to[d]));
        }
    }
}

std::optional<Value> FourEdges::read(const Stickers& cube) const {
    const std::array<std::uint8_t, 12> at = locate(cube);
    return value_of(at[8], at[9], at[10], at[11]);
}

bool FourEdges::list_choices(const Stickers& cube, Value* values) const {
    const std::array<std::uint8_t, 12> at = locate(cube);
    for (int a = 0; a < 12; ++a) {
        for (int b = 0; b < a; ++b) {
            for (int c = 0; c < b; ++c) {
                for (int d = 0; d < c; ++d) {
                    *values++ = value_of(at[a], at[b], at[c], at[d]);
                }
            }
        }
    }
    return true;
}

std::array<std::uint8_t, 12> FourEdges::locate(const Stickers& cube) const {
    std::array<std::uint8_t, 12> at{};
    for (std::size_t i = 0; i < places_.size(); ++i) {
        at[label_at(cube, places_[i], edge_number)] = i;
    }
    return at;
}

std::array<int, 4> FourEdges::ranks_in(Value order) {
    std::array ranks{0, 1, 2, 3};
    for (Value i = 0; i < order; ++i) {
        std::next_permutation(ranks.begin(), ranks.end());
    }
    return ranks;
}

} // namespace cubist::reduction
