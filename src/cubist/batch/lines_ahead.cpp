#include "cubist/batch/lines_ahead.hpp"

#include "cubist/cube/reading/line_parts.hpp"
#include "cubist/cube/text.hpp"

#include <algorithm>

namespace cubist {
namespace {

/// Markdown's "```" or "```text".
bool is_fence(std::string_view line) {
    const std::string_view language =
        line.substr(std::min(line.find_first_not_of("`~"), line.size()));
    return (line.starts_with("```") || line.starts_with("~~~")) && language.size() < 18 &&
           std::all_of(language.begin(), language.end(), is_lower);
}

/// Also fences, rules such as "-----", and the empty rows of a spreadsheet.
bool is_blank_or_comment(std::string_view line) {
    line = trimmed(line);
    if (line.starts_with('#')) {
        const std::string_view numbered = cube_part(line);
        return numbered.starts_with('#') || !is_cube(numbered);
    }
    const std::size_t content = line.find_first_not_of(" \t,;|+-=\"\x1A");
    return content == std::string_view::npos || line.starts_with("//") || is_fence(line) ||
           (line[0] == '"' && line[content] == '#');
}

} // namespace

bool LinesAhead::has(std::size_t index, Wait wait) {
    while (ahead_.size() <= index) {
        if (unread_.empty()) {
            std::optional<Line> line =
                wait == forever || lines_.is_ready(wait) ? lines_.next() : std::nullopt;
            if (!line) {
                return false;
            }
            unread_.push_back({std::move(*line)});
        }
        blank_block_comment();
        if (unread_[0].is_too_long() || !is_blank_or_comment(unread_[0].text)) {
            ahead_.push_back(std::move(unread_[0]));
        }
        unread_.pop_front();
    }
    return true;
}

/// Removes a block comment that the next line starts with. One that does not close soon is left
/// for the notation's reader to refuse, so that it cannot swallow the rest of the file.
void LinesAhead::blank_block_comment() {
    if (!trimmed(unread_[0].text).starts_with("/*")) {
        return;
    }
    for (std::size_t i = 0; i < search_limit; ++i) {
        if (i == unread_.size()) {
            std::optional<Line> line = lines_.next();
            if (!line) {
                return;
            }
            unread_.push_back({std::move(*line)});
        }
        std::string& text = unread_[i].text;
        const std::size_t close = text.find("*/", i == 0 ? text.find("/*") + 2 : 0);
        if (close != std::string::npos && !unread_[i].is_too_long()) {
            text = in_place(text, std::string_view(text).substr(close + 2));
            unread_.erase(unread_.begin(), unread_.begin() + static_cast<std::ptrdiff_t>(i));
            return;
        }
    }
}

std::string LinesAhead::joined(std::size_t first, std::size_t count) const {
    std::string text = ahead_[first].text;
    for (std::size_t i = first + 1; i < first + count; ++i) {
        text.append("\n").append(ahead_[i].text);
    }
    return text;
}

void LinesAhead::drop(std::size_t first, std::size_t count) {
    const auto start = ahead_.begin() + static_cast<std::ptrdiff_t>(first);
    ahead_.erase(start, start + static_cast<std::ptrdiff_t>(count));
}

} // namespace cubist
