#include "cubist/solve/reduction/subset.hpp"

#include <algorithm>
#include <bit>

namespace cubist::reduction {

Subset::Subset(Places places, Label label, const Generators& moves)
    : places_(std::move(places)), label_(label), move_count_(moves.size()),
      images_(move_count_ * 3 * 256) {
    for (std::size_t move = 0; move < move_count_; ++move) {
        const std::vector<int> destinations = destinations_among(places_, moves[move]);
        for (unsigned row = 0; row < 3 * 256; ++row) {
            for (unsigned bits = row % 256 << row / 256 * 8; bits != 0; bits &= bits - 1) {
                images_[row * move_count_ + move] |= 1U << destinations[std::countr_zero(bits)];
            }
        }
    }
}

std::optional<Value> Subset::read(const Stickers& cube) const {
    Value value = 0;
    for (std::size_t i = 0; i < places_.size(); ++i) {
        value |= label_at(cube, places_[i], label_) << i;
    }
    return value;
}

void Subset::expand(std::span<const Value> parents, Value* children) const {
    const std::size_t moves = move_count_;
    for (const Value parent : parents) {
        const Value* const low = &images_[(parent & 255) * moves];
        const Value* const middle = &images_[(256 + (parent >> 8 & 255)) * moves];
        const Value* const high = &images_[(512 + (parent >> 16)) * moves];
        for (std::size_t move = 0; move < moves; ++move) {
            children[move] = low[move] | middle[move] | high[move];
        }
        children += moves;
    }
}

void Subset::follow(const Value* parents, std::span<const Branch> branches, Value* children) const {
    const std::size_t moves = move_count_;
    for (const auto [parent, move] : branches) {
        const Value value = parents[parent];
        *children++ = images_[(value & 255) * moves + move] |
                      images_[(256 + (value >> 8 & 255)) * moves + move] |
                      images_[(512 + (value >> 16)) * moves + move];
    }
}

bool Subset::list_choices(const Stickers& cube, Value* values) const {
    std::array<Value, 12> places_of_edge{};
    for (std::size_t i = 0; i < places_.size(); ++i) {
        places_of_edge[label_at(cube, places_[i], edge_number)] |= 1U << i;
    }
    // The wings swap roles in an even number of edges, or the paired cube would have one flipped.
    for (std::size_t edge = 0, done = 1; edge < 11; ++edge, done *= 2) {
        const Value swap = places_of_edge[edge] ^ places_of_edge[11];
        std::transform(values, values + done, values + done, [=](Value v) { return v ^ swap; });
    }
    return true;
}

} // namespace cubist::reduction
