#include "cubist/cube/sticker_text.hpp"

#include "cubist/cube/reading/colour_words.hpp"
#include "cubist/cube/text.hpp"

#include <algorithm>
#include <utility>

namespace cubist {
namespace {

/// The sticker that a character stands for, or 0.
char symbol_of(char32_t c) {
    if (is_letter(c) || is_digit(c) || c == Facelets::unknown) {
        return static_cast<char>(c);
    }
    const std::size_t square = std::u32string_view(U"⬜🟨🟥🟧🟩🟦⬛🟪").find(c);
    return square == std::u32string_view::npos ? '\0' : "WYROGBKP"[square];
}

bool is_bracket(char32_t c) { return c == '(' || c == ')' || c == '[' || c == ']'; }

bool is_separator(char32_t c) {
    const bool box_drawing = c >= 0x2500 && c <= 0x257F;
    return is_space(c) || is_prime(c) || is_bracket(c) || box_drawing ||
           std::u32string_view(U",;/\\|-_+.\"“”{}").find(c) != std::u32string_view::npos;
}

/// Where the comment that starts at `at` ends, or `at` if none starts there.
std::size_t skip_comment(std::u32string_view text, std::size_t at) {
    const std::u32string_view start = text.substr(at, 2);
    // In one long word, a "#" is a slip of the hand, and must not hide the stickers after it.
    const bool is_slip = start[0] == '#' && at > 0 && text.size() >= 24 &&
                         std::none_of(text.begin(), text.end(), is_space);
    if ((start[0] == '#' && !is_slip) || (start == U"//" && (at == 0 || is_space(text[at - 1])))) {
        return std::min(text.find_first_of(U"\r\n", at), text.size());
    }
    const std::size_t close = start == U"/*" ? text.find(U"*/", at + 2) : std::u32string_view::npos;
    return close == std::u32string_view::npos ? at : close + 2;
}

/// Counts of each symbol regardless of case, the largest first.
std::vector<int> symbol_counts(std::string_view symbols) {
    std::array<int, 128> counts{};
    for (const char symbol : symbols) {
        ++counts[static_cast<unsigned char>(to_upper(symbol))];
    }
    std::vector<int> used;
    std::copy_if(counts.begin(), counts.end(), std::back_inserter(used),
                 [](int n) { return n > 0; });
    std::sort(used.rbegin(), used.rend());
    return used;
}

bool has_equal_neighbours(std::string_view symbols) {
    return std::adjacent_find(symbols.begin(), symbols.end()) != symbols.end();
}

/// Whether the text is meant as a 2x2x2. It has as many stickers as a scramble has moves, so the
/// length says little.
bool is_pocket(std::string_view text, const StickerText& stickers) {
    const std::string_view symbols = stickers.symbols;
    if (symbols.size() < 20 || symbols.size() > 28) {
        return false;
    }
    const int mistakes = pocket_miscount(symbols);
    if (stickers.move_marks > 0 && mistakes > 2) {
        return false;
    }
    if (!is_algorithm(text)) {
        return stickers.move_marks > 0 || symbol_counts(symbols).size() <= 9;
    }
    // Stickers with a slip at most, or turns that are nearly all clockwise. Turns are as evenly
    // spread as stickers if they go round the six faces again and again, and no cube looks like
    // that.
    const bool goes_round = std::equal(symbols.begin() + 6, symbols.end(), symbols.begin());
    const bool doubled = has_equal_neighbours(symbols);
    const auto slips = stickers.move_marks - std::count_if(text.begin(), text.end(), is_bracket);
    return !goes_round && slips <= (doubled ? 2 : 1) && mistakes <= (doubled ? 4 : 2);
}

/// Whether the text is meant as the stickers of a cube of four or more layers. A scramble of that
/// length has amounts, and never turns one face twice in a row.
bool is_big_cube(std::string_view text, const StickerText& stickers) {
    constexpr int most_miscounted = 9;
    const std::string_view symbols = stickers.symbols;
    const int count = static_cast<int>(symbols.size());
    const Puzzle nearest = nearest_puzzle(count);
    return nearest.size() > 3 && std::abs(count - nearest.sticker_count()) <= most_miscounted &&
           has_equal_neighbours(symbols) && is_balanced(symbols) &&
           (stickers.move_marks == 0 || !is_algorithm(text));
}

/// The text as colours that are written out, if nearly all its words are.
std::optional<StickerText> scan_words(std::u32string_view text) {
    StickerText scan{.in_words = true};
    std::size_t colours = 0;
    std::size_t others = 0;
    bool new_row = true;
    for (std::size_t at = 0; at < text.size();) {
        const std::u32string_view rest = text.substr(at);
        const std::size_t letters =
            std::find_if_not(rest.begin(), rest.end(), is_letter) - rest.begin();
        const std::optional<char> colour = colour_named(rest.substr(0, letters));
        if (const std::size_t after = skip_comment(text, at); after > at) {
            at = after;
            continue;
        }
        if (is_separator(rest[0])) {
            new_row = new_row || rest[0] == '\n' || rest[0] == '\r';
        } else {
            if (std::exchange(new_row, false)) {
                scan.rows.push_back(0);
            }
            ++scan.rows.back();
            scan.symbols += colour.value_or(Facelets::unknown);
            colours += colour ? 1 : 0;
            if (!colour && rest[0] != Facelets::unknown) {
                ++others;
                scan.stray = scan.stray.value_or(at);
            }
        }
        at += std::max<std::size_t>(letters, 1);
    }
    return colours >= 2 && 4 * others <= colours ? std::optional(scan) : std::nullopt;
}

/// The text with one character for each sticker.
StickerText scan_symbols(std::u32string_view text) {
    StickerText scan;
    scan.symbols.reserve(text.size());
    bool new_row = true;
    char32_t previous = ' ';
    for (std::size_t at = 0; at < text.size(); previous = text[at++]) {
        const char32_t c = text[at];
        if (const char symbol = symbol_of(c)) {
            if (std::exchange(new_row, false)) {
                scan.rows.push_back(0);
            }
            ++scan.rows.back();
            scan.symbols += symbol;
            const bool suffix = (is_digit(c) && is_letter(previous)) ||
                                ((c == 'i' || c == 'w') && is_upper(previous));
            scan.move_marks += suffix ? 1 : 0;
            scan.spaced = scan.spaced && (suffix || !(is_letter(previous) || is_digit(previous)));
        } else if (const std::size_t after = skip_comment(text, at); after > at) {
            at = after - 1;
        } else {
            new_row = new_row || c == '\n' || c == '\r';
            scan.move_marks += is_bracket(c) || is_prime(c) || c == U'²' ? 1 : 0;
            scan.first_prime = is_prime(c) ? scan.first_prime.value_or(at) : scan.first_prime;
            if (!is_separator(c) && !scan.stray) {
                scan.stray = at;
            }
        }
    }
    return scan;
}

} // namespace

StickerText scan_stickers(std::u32string_view text) {
    // Nearly every colour's name has an e, and few scrambles do.
    if (text.find_first_of(U"eE") != std::u32string_view::npos) {
        if (std::optional<StickerText> words = scan_words(text)) {
            return std::move(*words);
        }
    }
    return scan_symbols(text);
}

std::vector<int> net_row_lengths(int size, NetShape shape) {
    std::vector<int> lengths;
    for (const auto& row : net_layout(size, shape)) {
        lengths.push_back(
            static_cast<int>(std::ssize(row) - std::count(row.begin(), row.end(), std::nullopt)));
    }
    return lengths;
}

bool is_balanced(std::string_view symbols) {
    const int fair = static_cast<int>((symbols.size() + 3) / 6);
    if (has_unknowns(symbols)) {
        std::string known(symbols);
        std::erase(known, Facelets::unknown);
        const std::vector<int> counts = symbol_counts(known);
        return !counts.empty() && counts.size() <= 9 && counts[0] <= fair + 3;
    }
    const std::vector<int> counts = symbol_counts(symbols);
    return counts.size() >= 6 && counts.size() <= 9 && counts[0] <= fair + 3 &&
           counts[5] >= fair - 3;
}

int pocket_miscount(std::string_view symbols) {
    constexpr std::size_t per_colour = 4;
    std::array<std::uint8_t, 128> seen{};
    std::array<int, per_colour> colours_seen{}; // At least once, at least twice, and so on.
    int usable = 0;
    for (const char symbol : symbols) {
        std::uint8_t& times = seen[static_cast<unsigned char>(to_upper(symbol))];
        if (symbol == Facelets::unknown) {
            ++usable;
        } else if (times < per_colour) {
            const int colours = ++colours_seen[times++];
            usable += colours <= 6 ? 1 : 0;
        }
    }
    return std::max(static_cast<int>(symbols.size()), 24) - std::min(usable, 24);
}

bool is_algorithm(std::string_view text) {
    try {
        parse_algorithm(text);
        return true;
    } catch (const Error&) {
        return false;
    }
}

Puzzle nearest_puzzle(int stickers) {
    int size = Puzzle::smallest;
    while (size < Puzzle::largest &&
           2 * stickers >= Puzzle(size).sticker_count() + Puzzle(size + 1).sticker_count()) {
        ++size;
    }
    return Puzzle(size);
}

InputKind detect_kind(std::string_view text, const StickerText& stickers) {
    const std::size_t count = stickers.symbols.size();
    const auto facelets_if = [](bool yes) { return yes ? InputKind::Facelets : InputKind::Moves; };
    if (stickers.in_words) {
        return InputKind::Facelets;
    }
    if (count < 18) {
        return InputKind::Moves;
    }
    if (is_pocket(text, stickers)) {
        return InputKind::Facelets;
    }
    if (is_big_cube(text, stickers)) {
        return InputKind::Facelets;
    }
    if (stickers.move_marks > 2 || (stickers.move_marks > 0 && stickers.spaced)) {
        // Still stickers if they are a list such as ['U', 'U', ...], or mix letters and digits.
        return facelets_if(count >= 45 && count <= 63 && is_balanced(stickers.symbols) &&
                           !is_algorithm(text));
    }
    if (stickers.spaced) {
        // "U R F D ...": a scramble of clockwise turns only, unless it has a cube's size.
        const bool cube_sized = count >= 45 && count <= 63;
        const bool colourful =
            has_unknowns(stickers.symbols) || symbol_counts(stickers.symbols).size() >= 5;
        return facelets_if((cube_sized && colourful) ||
                           (is_balanced(stickers.symbols) && !is_algorithm(text)));
    }
    // Run together. No scramble turns the same face twice in a row, and nearly every cube has
    // two neighbours of one colour.
    const bool doubled = has_equal_neighbours(stickers.symbols);
    const bool few_colours = symbol_counts(stickers.symbols).size() <= 9;
    return facelets_if(few_colours && (count >= 45 || (doubled && stickers.move_marks == 0)));
}

} // namespace cubist
