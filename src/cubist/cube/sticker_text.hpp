#pragma once

// Telling stickers from scrambles.

#include "cubist/cube/input.hpp"
#include "cubist/cube/net.hpp"

#include <string>
#include <vector>

namespace cubist {

/// A text, seen as stickers.
struct StickerText {
    /// One character for each sticker.
    std::string symbols;
    /// How many of them each line has, for the lines that have any.
    std::vector<int> rows;
    /// Characters that a scramble would have and stickers would not: primes, amounts, brackets.
    int move_marks = 0;
    /// Whether no two symbols touch.
    bool spaced = true;
    /// The first character that is neither a sticker nor a separator.
    std::optional<std::size_t> stray;
    /// The first of the `move_marks` that is a prime.
    std::optional<std::size_t> first_prime;
    /// Whether the colours are written out, as in "white red red".
    bool in_words = false;
};

StickerText scan_stickers(std::u32string_view text);

/// The `rows` of a cube that is written as a net.
std::vector<int> net_row_lengths(int size, NetShape shape);

inline bool has_unknowns(std::string_view symbols) {
    return symbols.find(Facelets::unknown) != std::string_view::npos;
}

/// Whether the symbols are, give or take a few mistakes, six colours in equal numbers.
/// Unknown stickers count as whatever is short.
bool is_balanced(std::string_view symbols);

/// How many symbols must be changed, added or removed to leave the 2x2x2's four of each of six
/// colours. So few stickers look balanced by chance too often for `is_balanced` to tell.
int pocket_miscount(std::string_view symbols);

/// The cube whose number of stickers is nearest to this.
Puzzle nearest_puzzle(int stickers);

/// Facelets or Moves. Text that is nearly a facelet string counts as one, so that it is refused
/// and not solved as the scramble that its letters happen to spell.
InputKind detect_kind(std::string_view text, const StickerText& stickers);

bool is_algorithm(std::string_view text);

} // namespace cubist
