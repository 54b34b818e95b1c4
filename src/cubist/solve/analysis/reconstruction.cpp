#include "cubist/solve/analysis/reconstruction.hpp"

#include "cubist/cube/text.hpp"

#include <algorithm>

namespace cubist::analysis {
namespace {

std::string_view before_comment(std::string_view line) {
    return line.substr(0, std::min(line.find('#'), line.find("//")));
}

/// Up to and with the colon. In notation, a colon is only ever inside square brackets.
std::string_view label_of(std::string_view line) {
    const std::size_t end = line.find_first_of(":[#/");
    const bool is_label =
        end != std::string_view::npos && line[end] == ':' && !line.substr(end).starts_with("://");
    return line.substr(0, is_label ? end + 1 : 0);
}

bool names_the_scramble(std::string_view label) {
    const std::string word = lowered(trimmed(label));
    return word.starts_with("scramble") || word.starts_with("setup");
}

} // namespace

Reconstruction split_reconstruction(std::string_view text, ScrambleLine where) {
    check_text_size(text);
    Reconstruction parts;
    bool is_scramble_next = where == ScrambleLine::First;
    bool has_moves = false;
    std::ptrdiff_t open_brackets = 0;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        const std::string_view ending = text.substr(line.size(), 1);
        text.remove_prefix(line.size() + ending.size());

        const std::string_view label = open_brackets > 0 ? "" : label_of(line);
        const std::string_view rest = line.substr(label.size());
        const std::string_view moves = trimmed(before_comment(rest));
        is_scramble_next = !has_moves && (is_scramble_next || names_the_scramble(label));
        if (is_scramble_next && !moves.empty()) {
            const auto lines = std::count(parts.solution.begin(), parts.solution.end(), '\n');
            parts.scramble = std::string(lines, '\n') + in_place(line, rest);
        } else {
            parts.solution += label.empty() ? std::string(line) : in_place(line, rest);
        }
        parts.solution += ending;
        has_moves = has_moves || !moves.empty();
        open_brackets += std::count(moves.begin(), moves.end(), '[') -
                         std::count(moves.begin(), moves.end(), ']');
    }
    return parts;
}

} // namespace cubist::analysis
