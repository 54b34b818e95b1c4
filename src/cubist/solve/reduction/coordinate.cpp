#include "cubist/solve/reduction/coordinate.hpp"

#include <algorithm>

namespace cubist::reduction {

void Listed::follow(const Value* parents, std::span<const Branch> branches, Value* children) const {
    for (const auto [parent, move] : branches) {
        *children++ = next_[parents[parent] * move_count_ + move];
    }
}

void Listed::expand(std::span<const Value> parents, Value* children) const {
    for (const Value parent : parents) {
        children = std::copy_n(&next_[parent * move_count_], move_count_, children);
    }
}

std::vector<int> destinations_among(const Places& places, const Generator& move) {
    std::vector<int> destinations;
    for (const Place& from : places) {
        const auto to = std::find_if(places.begin(), places.end(), [&](const Place& place) {
            const int source = (*move.sources)[place.sticker];
            return source == from.sticker;
        });
        destinations.push_back(static_cast<int>(to - places.begin()));
    }
    return destinations;
}

} // namespace cubist::reduction
