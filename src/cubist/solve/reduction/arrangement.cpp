#include "cubist/solve/reduction/arrangement.hpp"

namespace cubist::reduction {
namespace {

/// Renumbers four-bit labels in the order in which they first appear.
std::uint64_t renumbered(std::uint64_t key, std::size_t places) {
    std::array<std::uint8_t, 16> numbers{};
    std::uint8_t used = 0;
    std::uint64_t result = 0;
    for (std::size_t place = 0; place < places; ++place) {
        std::uint8_t& number = numbers[key >> 4 * place & 15];
        number = number == 0 ? ++used : number;
        result |= std::uint64_t{number} << 4 * place;
    }
    return result;
}

/// What a move does to the keys of a view.
class KeyMove {
public:
    KeyMove(const View& view, const Generator& move, const Stickers& some_cube)
        : bits_(view.label_bits()), is_relative_(view.is_relative),
          destinations_(destinations_among(view.places, move)) {
        for (std::size_t i = 0; i < view.parities.size(); ++i) {
            const std::uint64_t bit = std::uint64_t{1} << (view.places.size() * bits_ + i);
            const Parity& parity = view.parities[i];
            parity_bits_ |= bit;
            flipped_ |= parity(some_cube) != parity(some_cube.after(*move.sources)) ? bit : 0;
        }
    }

    std::uint64_t operator()(std::uint64_t key) const {
        std::uint64_t labels = 0;
        std::uint64_t rest = key;
        for (const int destination : destinations_) {
            labels |= (rest & ((1U << bits_) - 1)) << bits_ * destination;
            rest >>= bits_;
        }
        return (is_relative_ ? renumbered(labels, destinations_.size()) : labels) |
               ((key ^ flipped_) & parity_bits_);
    }

private:
    int bits_;
    bool is_relative_;
    std::vector<int> destinations_;
    std::uint64_t parity_bits_ = 0;
    std::uint64_t flipped_ = 0;
};

} // namespace

std::uint64_t View::key_of(const Stickers& cube) const {
    std::uint64_t key = 0;
    int bit = 0;
    for (const Place& place : places) {
        key |= static_cast<std::uint64_t>(label_at(cube, place, label)) << bit;
        bit += label_bits();
    }
    key = is_relative ? renumbered(key, places.size()) : key;
    for (const Parity& parity : parities) {
        key |= static_cast<std::uint64_t>(parity(cube)) << bit++;
    }
    return key;
}

Arrangement::Arrangement(View view, const Generators& moves, std::span<const Stickers> goals)
    : Listed(moves), view_(std::move(view)) {
    std::vector<std::uint64_t> keys;
    const auto value_of = [&](std::uint64_t key) {
        const auto [entry, is_new] = values_.try_emplace(key, keys.size());
        if (is_new) {
            keys.push_back(key);
        }
        return entry->second;
    };
    for (const Stickers& goal : goals) {
        value_of(view_.key_of(goal));
    }
    std::vector<KeyMove> key_moves;
    key_moves.reserve(moves.size());
    for (const Generator& move : moves) {
        key_moves.emplace_back(view_, move, goals.front());
    }
    for (std::size_t done = 0; done < keys.size(); ++done) { // NOLINT(modernize-loop-convert)
        for (const KeyMove& move : key_moves) {
            list_next(value_of(move(keys[done])));
        }
    }
}

std::optional<Value> Arrangement::read(const Stickers& cube) const {
    const auto entry = values_.find(view_.key_of(cube));
    return entry == values_.end() ? std::nullopt : std::optional(entry->second);
}

} // namespace cubist::reduction
