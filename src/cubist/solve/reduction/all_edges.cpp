#include "cubist/solve/reduction/all_edges.hpp"

namespace cubist::reduction {
namespace {

/// The numbers 0 to 11, in four bits each.
constexpr std::uint64_t in_order = 0xBA98'7654'3210;

/// Each number in turn is replaced by its rank among those not yet used. The parity settles the
/// last two.
Value rank_of(std::uint64_t permutation) {
    std::uint64_t ranks = in_order;
    Value rank = 0;
    for (int place = 0; place < 10; ++place) {
        const std::uint64_t shift = 4 * (permutation >> 4 * place & 15);
        rank = rank * (12 - place) + (ranks >> shift & 15);
        ranks -= std::uint64_t{0x1111'1111'1110} << shift; // Each greater number moves up one.
    }
    return rank;
}

std::array<int, 12> even_permutation(Value rank) {
    std::array<int, 12> numbers{};
    for (int place = 9; place >= 0; --place) {
        numbers[place] = static_cast<int>(rank % (12 - place));
        rank /= 12 - place;
        numbers[10] ^= numbers[place] % 2;
    }
    std::uint64_t unused = in_order;
    for (int& number : numbers) {
        const std::uint64_t below = (std::uint64_t{1} << 4 * number) - 1;
        number = static_cast<int>(unused >> 4 * number & 15);
        unused = (unused & below) | (unused >> 4 & ~below);
    }
    return numbers;
}

} // namespace

AllEdges::AllEdges(const Places& wings, const Generators& moves)
    : wings_(wings), move_count_(moves.size()), images_(move_count_ * 12 * 12) {
    for (std::size_t move = 0; move < move_count_; ++move) {
        const std::vector<int> high = destinations_among(high_half(wings), moves[move]);
        const std::vector<int> low = destinations_among(low_half(wings), moves[move]);
        for (int pair = 0; pair < 12 * 12; ++pair) {
            images_[pair * move_count_ + move] = static_cast<std::uint64_t>(low[pair % 12])
                                                 << 4 * high[pair / 12];
        }
    }
}

std::optional<Value> AllEdges::read(const Stickers& cube) const {
    std::array<std::uint64_t, 12> low_place{};
    for (int place = 0; place < 12; ++place) {
        low_place[label_at(cube, wings_[12 + place], edge_number)] = place;
    }
    std::uint64_t permutation = 0;
    for (int place = 0; place < 12; ++place) {
        permutation |= low_place[label_at(cube, wings_[place], edge_number)] << 4 * place;
    }
    return rank_of(permutation);
}

AllEdges::Rows AllEdges::rows_of(Value value) const {
    const std::array<int, 12> permutation = even_permutation(value);
    Rows rows{};
    for (std::size_t place = 0; place < 12; ++place) {
        rows[place] = &images_[(12 * place + permutation[place]) * move_count_];
    }
    return rows;
}

Value AllEdges::after(const Rows& rows, std::size_t move) {
    std::uint64_t permutation = 0;
    for (const std::uint64_t* const row : rows) {
        permutation |= row[move];
    }
    return rank_of(permutation);
}

void AllEdges::expand(std::span<const Value> parents, Value* children) const {
    for (const Value parent : parents) {
        const Rows rows = rows_of(parent);
        for (std::size_t move = 0; move < move_count_; ++move) {
            *children++ = after(rows, move);
        }
    }
}

void AllEdges::follow(const Value* parents, std::span<const Branch> branches,
                      Value* children) const {
    for (auto branch = branches.begin(); branch != branches.end();) {
        const std::uint16_t parent = branch->parent;
        const Rows rows = rows_of(parents[parent]);
        for (; branch != branches.end() && branch->parent == parent; ++branch) {
            *children++ = after(rows, branch->move);
        }
    }
}

} // namespace cubist::reduction
