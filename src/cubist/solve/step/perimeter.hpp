#pragma once

#include "cubist/solve/step/space.hpp"
#include "cubist/tables/table.hpp"

#include <cstring>

namespace cubist::step {

/// Every cube within some cost of the goal, its radius, so that a search meets it in the middle.
/// A distance table sees a few pieces from any distance, and this sees all of them from near by.
///
/// It is a Bloom filter: for each budget that would do for a cube, a hash of the two sets four bits
/// of one word. So it may take a far cube for a near one, about once in 100, but never the reverse.
class Perimeter {
public:
    using Key = std::uint32_t;

    /// How many entries it has: about one for each sequence of turns away from the goal.
    static double entries(const Space& space, int radius);
    static constexpr double bytes_per_entry = 1.5;
    /// The space must outlive the recipe.
    static TableRecipe recipe(const Space& space, int radius);
    Perimeter(int radius, Table table);

    int radius() const { return radius_; }

    /// A cube's key is `key_with` of each coordinate's value in turn, starting from 0.
    static Key key_with(Key key, Coordinate::Value value) { return key * 0x9E37'79B1 + value; }

    /// The keys of all the cubes that one turn makes of a cube, given its rows. They are found
    /// eight at a time, in one vector register, so `keys` needs room for a multiple of eight.
    static void keys_after(std::span<const Coordinate::Value* const> rows, std::size_t turns,
                           Key* keys) {
        for (std::size_t first = 0; first < turns; first += Coordinate::lanes) {
            using Values = Coordinate::Value __attribute__((vector_size(2 * Coordinate::lanes)));
            using Keys = Key __attribute__((vector_size(4 * Coordinate::lanes)));
            Keys sums{};
            for (const Coordinate::Value* row : rows) {
                Values values;
                std::memcpy(&values, row + first, sizeof values);
                sums = sums * key_with(1, 0) + __builtin_convertvector(values, Keys);
            }
            std::memcpy(keys + first, &sums, sizeof sums);
        }
    }

    /// What is stored for a cube that can reach the goal for `budget`, or less.
    static std::uint64_t entry_of(Key key, int budget) {
        return (std::uint64_t{key} << 5 | budget) * 0xD6E8'FEB8'6659'FD93;
    }
    /// The high half of an entry chooses a word, and the low half four bits of it.
    static std::size_t word_of(std::uint64_t entry, std::size_t words) {
        return static_cast<std::size_t>((entry >> 32) * words >> 32);
    }
    static std::uint64_t bits_of(std::uint64_t entry) {
        return std::rotl(patterns[entry >> 24 & 0xFF], static_cast<int>(entry >> 18 & 63));
    }

    /// It has an entry, for a budget of at most the radius, if this word has all the entry's bits.
    const std::uint64_t* word_for(std::uint64_t entry) const {
        return &words_[word_of(entry, words_.size())];
    }

private:
    /// Words with about four bits set. Looking one up is quicker than setting its bits.
    static constexpr auto patterns = [] {
        std::array<std::uint64_t, 256> words{};
        for (std::uint64_t i = 0; i < words.size(); ++i) {
            const std::uint64_t mixed = (i + 1) * 0x9E37'79B9'7F4A'7C15;
            for (const int shift : {58, 45, 32}) {
                words[i] |= 1 | std::uint64_t{1} << (mixed >> shift & 63);
            }
        }
        return words;
    }();

    int radius_;
    Table table_;
    std::span<const std::uint64_t> words_;
};

} // namespace cubist::step
