#pragma once

#include "cubist/solve/step/space.hpp"
#include "cubist/tables/table.hpp"

namespace cubist::step {

/// Every cube within some cost of the goal, its radius, so that a search meets it in the middle.
/// A distance table sees a few pieces from any distance, and this sees all of them from near by.
///
/// It is a Bloom filter: for each budget that would do for a cube, a hash of the two sets four bits
/// of one word. So it may take a far cube for a near one, about once in 200, but never the reverse.
class Perimeter {
public:
    using Key = std::uint64_t;

    /// How many entries it has: about one for each sequence of turns away from the goal.
    static double entries(const Space& space, int radius);
    static constexpr int bytes_per_entry = 2;
    /// The space must outlive the recipe.
    static TableRecipe recipe(const Space& space, int radius);
    Perimeter(int radius, Table table);

    int radius() const { return radius_; }

    /// A cube's key comes from adding the value of each coordinate in turn, starting from 0.
    static Key key_with(Key key, Coordinate::Value value) {
        return (key + value) * 0x9E37'79B9'7F4A'7C15;
    }

    struct Entry {
        std::size_t word;
        std::uint64_t bits;
    };
    static Entry entry_of(Key key, int budget, std::size_t words) {
        key += budget;
        key = (key ^ key >> 32) * 0xD6E8'FEB8'6659'FD93;
        const auto bit = [key](int shift) { return std::uint64_t{1} << (key >> shift & 63); };
        return {static_cast<std::size_t>((key >> 32) * words >> 32),
                bit(8) | bit(14) | bit(20) | bit(26)};
    }

    /// `budget` is at most the radius.
    bool may_reach(Key key, int budget) const {
        const Entry entry = entry_of(key, budget, words_.size());
        return (words_[entry.word] & entry.bits) == entry.bits;
    }

private:
    int radius_;
    Table table_;
    std::span<const std::uint64_t> words_;
};

} // namespace cubist::step
