#include "cubist/cube/reading/line_parts.hpp"

#include "cubist/cube/reading/cells.hpp"
#include "cubist/cube/reading/links.hpp"
#include "cubist/cube/reading/literal.hpp"
#include "cubist/cube/sticker_text.hpp"
#include "cubist/cube/text.hpp"

#include <algorithm>

namespace cubist {
namespace {

/// The one cell that is not plainly a label, if the line has such cells.
std::optional<std::string_view> only_cube_cell(std::string_view line) {
    for (const char delimiter : cell_delimiters) {
        std::vector<std::string_view> cells = split_cells(line, delimiter);
        const std::size_t count = cells.size();
        if (count > 1) {
            std::erase_if(cells, is_label);
        }
        if (count > 1 && cells.size() == 1) {
            // In "wwww,rrrr,gggg,...", only some faces happen to spell moves.
            const bool is_one_face =
                count >= 6 && cells[0].size() <= line.size() / 4 && is_cube(line);
            return is_one_face ? std::nullopt : std::optional(cells[0]);
        }
    }
    return std::nullopt;
}

/// "1. ", "2) ", "#3: ", "4 " or a bullet.
std::string_view without_numbering(std::string_view text) {
    for (const std::string_view bullet : {"- ", "* ", "• "}) {
        if (text.starts_with(bullet)) {
            return trimmed(text.substr(bullet.size()));
        }
    }
    std::string_view rest = text.substr(text.starts_with('#') ? 1 : 0);
    const std::size_t digits = leading_digits(rest);
    rest.remove_prefix(digits);
    if (digits == 0 || digits > 9 || rest.size() < 2) {
        return text;
    }
    const bool punctuated = has_any(".):", rest.substr(0, 1)) && !is_digit(rest[1]);
    const bool bare = rest[0] == ' ' && !trimmed(rest).empty() && !is_digit(trimmed(rest)[0]);
    return punctuated || bare ? trimmed(rest.substr(1)) : text;
}

/// What csTimer puts around a scramble: "(12.34+)[comment]" before it and "@date" after it.
std::string_view without_result(std::string_view text) {
    std::size_t end = std::min(text.find_first_of(" \t["), text.size());
    const std::string_view first = text.substr(0, end);
    const std::size_t point = first.find('.');
    const bool is_time = point != std::string_view::npos && point > 0 && point + 1 < first.size() &&
                         is_digit(first[point - 1]) && is_digit(first[point + 1]) &&
                         is_label(first);
    if (end == text.size() || !(is_time || first == "DNF")) {
        return text;
    }
    if (text[end] == '[') {
        end = std::min(text.find(']', end), text.size() - 1) + 1;
    }
    const std::string_view rest = text.substr(end);
    const std::size_t date = rest.rfind(" @");
    const std::string_view scramble = trimmed(rest.substr(
        0, date != std::string_view::npos && is_label(rest.substr(date)) ? date
                                                                         : std::string_view::npos));
    return scramble.empty() ? text : scramble;
}

} // namespace

std::string_view without_label(std::string_view text) {
    const std::size_t colon = text.find_first_of(":[#/\n");
    if (colon == std::string_view::npos || text[colon] != ':' || !is_letter(text[0])) {
        return text;
    }
    const std::string_view label = text.substr(0, colon);
    const std::string_view rest = trimmed(text.substr(colon + 1));
    const bool is_set_off = !rest.empty() && (is_space(text[colon + 1]) || is_upper(rest[0]));
    return is_set_off && is_wording(kind_of_cell(label)) ? rest : text;
}

std::string_view without_decoration(std::string_view text) {
    return unquoted(without_label(without_result(without_numbering(unquoted(text)))));
}

std::string_view cube_part(std::string_view line) {
    line = trimmed(line);
    const bool is_plain = !has_any(line, "\t;,|:\"`") && !line.empty() && is_letter(line[0]) &&
                          !line.starts_with("DNF");
    if (is_plain || starts_like_literal(line)) {
        return line;
    }
    if (is_link(unquoted(line))) {
        return unquoted(line);
    }
    // Stickers may be digits, and have any of the delimiters between them.
    const StickerText scan = scan_stickers(decode_utf8(line));
    const bool all_stickers =
        std::ssize(scan.symbols) == nearest_puzzle(std::ssize(scan.symbols)).sticker_count() &&
        is_balanced(scan.symbols) &&
        std::all_of(scan.symbols.begin(), scan.symbols.end(),
                    [&](char symbol) { return is_digit(symbol) == is_digit(scan.symbols[0]); });
    if (all_stickers && detect_kind(line, scan) == InputKind::Facelets && !scan.stray) {
        return line;
    }
    if (!scan.symbols.empty() && is_algorithm(line)) {
        return line;
    }
    return without_decoration(only_cube_cell(line).value_or(line));
}

} // namespace cubist
