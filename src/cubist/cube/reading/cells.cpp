#include "cubist/cube/reading/cells.hpp"

#include "cubist/cube/sticker_text.hpp"
#include "cubist/cube/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cubist {
namespace {

/// What spreadsheets and programs write for a number or the lack of one: "1e3", "NaN", "N/A".
bool is_number_word(std::string_view symbols) {
    const std::size_t digits = leading_digits(symbols);
    if (digits > 0 && digits + 1 < symbols.size() && symbols[digits] == 'e') {
        return digits + 1 + leading_digits(symbols.substr(digits + 1)) == symbols.size();
    }
    return symbols == "na" || symbols == "nan" || symbols == "inf" || symbols == "null";
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \t\r\n,", at), text.size());
        if (end > at) {
            words.push_back(text.substr(at, end - at));
        }
        at = end + 1;
    }
    return words;
}

/// 0 for a text that is not moves.
std::size_t moves_in(std::string_view text) {
    try {
        return parse_algorithm(text).size();
    } catch (const Error&) {
        return 0;
    }
}

/// "Fred", "Ub", "Ruby's" or "blue", but not "Rw", "RUF" or "ruf".
bool is_word_that_spells_moves(std::string_view word) {
    if (word.ends_with("'s")) {
        word.remove_suffix(2);
    }
    if (word.size() < 2 || !std::all_of(word.begin() + 1, word.end(), is_lower)) {
        return false;
    }
    const bool is_small_word = is_lower(word[0]) && word.size() > 2 && has_any(word, "eiu") &&
                               word.find_first_not_of("urfdlbiw") != std::string_view::npos;
    return (is_upper(word[0]) || is_small_word) && moves_in(word) > 1;
}

/// "FRED" or "RUBY", whose E and Y are rare among moves that are run together, or a cubers' term.
bool is_name_in_capitals(std::string_view word) {
    constexpr std::array<std::string_view, 5> terms{"F2L", "ZBLL", "ZBLS", "BLD", "MBLD"};
    return std::find(terms.begin(), terms.end(), word) != terms.end() ||
           (word.size() > 2 && word.size() < 9 && std::all_of(word.begin(), word.end(), is_upper) &&
            has_any(word, "EY") && has_any(word, "URFDL") && is_algorithm(word));
}

/// "Fred", "Ruby Fuller" or "Fred B".
bool is_name(std::string_view cell) {
    if (is_name_in_capitals(cell)) {
        return true;
    }
    const std::vector<std::string_view> words = words_of(cell);
    const auto is_initial = [](std::string_view word) { return moves_in(word) == 1; };
    return !words.empty() && is_word_that_spells_moves(words[0]) &&
           std::count_if(words.begin(), words.end(), is_initial) <= 1 && is_algorithm(cell) &&
           cell.size() < 40;
}

/// Whether a text that is no cube is near enough to have been meant as one.
bool resembles_a_cube(std::string_view text) {
    const std::vector<std::string_view> words = words_of(text);
    if (words.size() > 1) {
        const auto moves = std::count_if(words.begin(), words.end(),
                                         [](std::string_view word) { return moves_in(word) == 1; });
        // "Z perm" is a name, but "R Q" is a slip.
        const auto is_long = [](std::string_view word) {
            return word.size() > 3 && is_label(word);
        };
        const bool is_phrase = moves == 1 && std::any_of(words.begin(), words.end(), is_long);
        return (2 * moves >= std::ssize(words) && !is_phrase) ||
               detect_kind(text, scan_stickers(decode_utf8(text))) == InputKind::Facelets;
    }
    const auto of_moves = std::count_if(text.begin(), text.end(), [](char c) {
        return has_any("URFDLB'2", std::string_view(&c, 1));
    });
    return text.size() >= 18 || (text.size() > 3 && 4 * of_moves >= 3 * std::ssize(text));
}

} // namespace

std::size_t leading_digits(std::string_view text) {
    return std::find_if_not(text.begin(), text.end(), is_digit) - text.begin();
}

std::string_view unquoted(std::string_view text) {
    using Quotes = std::pair<std::string_view, std::string_view>;
    for (const auto& [open, close] :
         {Quotes{"\"", "\""}, Quotes{"'", "'"}, Quotes{"“", "”"}, Quotes{"\x93", "\x94"},
          Quotes{"```", "```"}, Quotes{"`", "`"}}) {
        if (text.size() >= open.size() + close.size() && text.starts_with(open) &&
            text.ends_with(close)) {
            return trimmed(text.substr(open.size(), text.size() - open.size() - close.size()));
        }
    }
    return text;
}

std::vector<std::string_view> split_cells(std::string_view line, char delimiter) {
    // The comma of a commutator, or of a list, does not end a cell.
    const bool has_brackets = delimiter == ',' && std::count(line.begin(), line.end(), '[') ==
                                                      std::count(line.begin(), line.end(), ']');
    std::vector<std::string_view> cells;
    std::size_t start = 0;
    bool quoted = false;
    int depth = 0;
    for (std::size_t i = 0; i <= line.size(); ++i) {
        if (i == line.size() || (line[i] == delimiter && !quoted && depth <= 0)) {
            cells.push_back(unquoted(trimmed(line.substr(start, i - start))));
            start = i + 1;
        } else if (line[i] == '"') {
            quoted = !quoted;
        } else if (has_brackets && !quoted) {
            depth += static_cast<int>(line[i] == '[') - static_cast<int>(line[i] == ']');
        }
    }
    return cells;
}

bool is_label(std::string_view cell) {
    const StickerText scan = scan_stickers(decode_utf8(cell));
    if (detect_kind(cell, scan) == InputKind::Facelets &&
        (scan.symbols.size() >= 24 || pocket_miscount(scan.symbols) <= 2)) {
        return false;
    }
    if (is_algorithm(cell)) {
        return scan.symbols.empty();
    }
    const std::string lower = lowered(scan.symbols);
    const auto letters = std::count_if(lower.begin(), lower.end(), is_lower);
    const auto digits = std::count_if(lower.begin(), lower.end(), is_digit);
    if (letters == 0 || (digits >= 8 && letters <= 2) || lower.starts_with("dnf") ||
        lower.starts_with("dns") || is_number_word(lower)) {
        return true;
    }
    // A name starts with a word: three letters or more, in small letters after the first.
    const auto is_small = [&](std::size_t i) { return i < cell.size() && is_lower(cell[i]); };
    const std::string_view rest = cell.substr(std::min(cell.find(' '), cell.size()));
    return is_letter(cell[0]) && is_small(1) && is_small(2) && !is_cube(rest);
}

bool is_cube(std::string_view text) {
    const StickerText scan = scan_stickers(decode_utf8(text));
    return detect_kind(text, scan) == InputKind::Facelets
               ? !scan.stray && is_balanced(scan.symbols)
               : !scan.symbols.empty() && is_algorithm(text);
}

CellKind kind_of_cell(std::string_view cell) {
    if (cell.empty()) {
        return CellKind::Blank;
    }
    if (is_name(cell)) {
        return CellKind::Name;
    }
    if (is_label(cell)) {
        return CellKind::Label;
    }
    if (!is_cube(cell)) {
        return resembles_a_cube(cell) ? CellKind::Damaged : CellKind::Text;
    }
    const bool is_clear = cell.size() >= 18 || (has_any(cell, " ,'") && moves_in(cell) > 1);
    return is_clear ? CellKind::Cube : CellKind::Short;
}

std::optional<std::string_view> name_among_moves(std::string_view text) {
    const auto runs_on = [](char a, char b) {
        return is_letter(a) && is_lower(b) && b != 'w' && b != 'i';
    };
    const std::string_view moves = text.substr(0, text.find_first_of("#/"));
    if (std::adjacent_find(moves.begin(), moves.end(), runs_on) == moves.end()) {
        return std::nullopt;
    }
    const std::vector<std::string_view> words = words_of(moves);
    const auto word = std::find_if(words.begin(), words.end(), is_word_that_spells_moves);
    const bool is_scramble =
        word != words.end() && is_algorithm(text) &&
        detect_kind(text, scan_stickers(decode_utf8(text))) == InputKind::Moves;
    return is_scramble ? std::optional(*word) : std::nullopt;
}

} // namespace cubist
