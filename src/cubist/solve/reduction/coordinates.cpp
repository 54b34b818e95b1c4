#include "cubist/solve/reduction/coordinates.hpp"

#include <algorithm>
#include <bit>
#include <unordered_set>

namespace cubist::reduction {
namespace {

/// The number of the place to which a move takes the piece in each place.
std::vector<int> destinations_among(const Places& places, const Generator& move) {
    std::vector<int> destinations;
    for (const Place& from : places) {
        const auto to = std::find_if(places.begin(), places.end(), [&](const Place& place) {
            return (*move.sources)[place.sticker] == from.sticker;
        });
        destinations.push_back(static_cast<int>(to - places.begin()));
    }
    return destinations;
}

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

std::array<Value, 12> Subset::places_by_edge(const Stickers& cube) const {
    std::array<Value, 12> bits{};
    for (std::size_t i = 0; i < places_.size(); ++i) {
        bits[label_at(cube, places_[i], edge_number)] |= 1U << i;
    }
    return bits;
}

void Listed::expand(std::span<const Value> parents, Value* children) const {
    for (const Value parent : parents) {
        children = std::copy_n(&next_[parent * move_count_], move_count_, children);
    }
}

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

std::vector<Stickers> reachable(int size, std::span<const Generators> move_sets,
                                const std::function<std::uint64_t(const Stickers&)>& key) {
    std::vector cubes{Stickers(Facelets(size))};
    std::unordered_set seen{key(cubes.front())};
    for (const Generators& moves : move_sets) {
        for (std::size_t done = 0; done < cubes.size(); ++done) {
            for (const Generator& move : moves) {
                const Stickers next = cubes[done].after(*move.sources);
                if (seen.insert(key(next)).second) {
                    cubes.push_back(next);
                }
            }
        }
    }
    return cubes;
}

} // namespace cubist::reduction
