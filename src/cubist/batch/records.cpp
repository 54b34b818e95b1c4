#include "cubist/batch/records.hpp"

#include "cubist/batch/documents.hpp"
#include "cubist/batch/sticker_rows.hpp"
#include "cubist/cube/inspection.hpp"
#include "cubist/cube/reading/line_parts.hpp"
#include "cubist/cube/reading/literal.hpp"
#include "cubist/cube/reading/puzzle_names.hpp"
#include "cubist/cube/sticker_text.hpp"
#include "cubist/cube/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace cubist {
namespace {

/// How long a pipe gets to show whether a line goes on in the next. A program that sends one
/// cube and waits for the answer must get it.
constexpr std::chrono::milliseconds patience{100};
constexpr auto forever = std::chrono::milliseconds::max();
constexpr std::size_t most_lines_ahead = 100;
/// How far the reader looks for the role of a column. It bounds the memory.
constexpr std::size_t rows_weighed_ahead = 1000;

bool is_too_long(const Line& line) { return line.text.size() > limits::text_bytes; }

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

/// The resume data has a checksum of each text. With none here, it cannot vouch for an answer that
/// an earlier version gave to the line.
Record refused(std::size_t line, std::string problem) { return {line, {}, std::move(problem)}; }

/// The cells of a row under a header, without empty ones beyond its columns.
std::vector<std::string_view> cells_under(const Header& header, std::string_view row) {
    const auto split = [&](char delimiter) {
        std::vector<std::string_view> cells = split_cells(row, delimiter);
        while (cells.size() > header.columns && cells.back().empty()) {
            cells.pop_back();
        }
        return cells;
    };
    // Twisty Timer has commas in its header, and semicolons in its rows.
    std::vector<std::string_view> cells = split(header.delimiter);
    return cells.size() == 1 && split(';').size() == header.columns ? split(';') : cells;
}

} // namespace

std::optional<Record> RecordReader::next() {
    if (!std::exchange(started_, true)) {
        skip_headings();
    }
    while (entries_.empty() && has_ahead(0, forever) && is_total(ahead_[0].text)) {
        pass_over(0, "a total");
    }
    if (entries_.empty() && ahead_.empty()) {
        return std::nullopt;
    }
    if (!entries_.empty() || (!header_ && read_document())) {
        Record entry = std::move(entries_.front());
        entries_.pop_front();
        return entry;
    }
    is_first_ = false;
    if (is_too_long(ahead_[0])) {
        ahead_[0].text.resize(limits::text_bytes + 1);
        return take(1);
    }
    if (header_) {
        return from_table(*header_);
    }
    if (const std::size_t count = lines_of_stickers(); count > 1) {
        return take(count);
    }
    return from_line();
}

bool RecordReader::has_ahead(std::size_t index, Wait wait) {
    while (ahead_.size() <= index) {
        if (unread_.empty()) {
            std::optional<Line> line =
                wait == forever || lines_.is_ready(wait) ? lines_.next() : std::nullopt;
            if (!line) {
                return false;
            }
            unread_.push_back(std::move(*line));
        }
        blank_block_comment();
        if (is_too_long(unread_[0]) || !is_blank_or_comment(unread_[0].text)) {
            ahead_.push_back({std::move(unread_[0])});
        }
        unread_.pop_front();
    }
    return true;
}

/// Removes a block comment that the next line starts with. One that does not close soon is left
/// for the notation's reader to refuse, so that it cannot swallow the rest of the file.
void RecordReader::blank_block_comment() {
    if (!trimmed(unread_[0].text).starts_with("/*")) {
        return;
    }
    for (std::size_t i = 0; i < most_lines_ahead; ++i) {
        if (i == unread_.size()) {
            std::optional<Line> line = lines_.next();
            if (!line) {
                return;
            }
            unread_.push_back(std::move(*line));
        }
        std::string& text = unread_[i].text;
        const std::size_t close = text.find("*/", i == 0 ? text.find("/*") + 2 : 0);
        if (close != std::string::npos && !is_too_long(unread_[i])) {
            text = in_place(text, std::string_view(text).substr(close + 2));
            unread_.erase(unread_.begin(), unread_.begin() + static_cast<std::ptrdiff_t>(i));
            return;
        }
    }
}

/// Passes over the header, titles, and the prose before them. Lines that come later stay, and so
/// does any that may be a cube with a mistake.
void RecordReader::skip_headings() {
    std::size_t headings = 0;
    std::optional<std::size_t> first_cube;
    for (std::size_t i = 0;
         i < most_lines_ahead && !header_ && has_ahead(i, i == headings ? forever : patience);
         ++i) {
        const std::string& text = ahead_[i].text;
        if (is_too_long(ahead_[i]) || holds_a_cube(text)) {
            first_cube = i;
            break;
        }
        if (const std::optional<Header> header = read_header(text);
            header || introduces_a_list(text)) {
            headings = i + 1;
            header_ = header && header->columns > 1 ? header : std::nullopt;
        }
    }
    std::vector<bool> is_heading(first_cube.value_or(headings));
    for (std::size_t i = 0; i < is_heading.size(); ++i) {
        const std::string& text = ahead_[i].text;
        if (i < headings) {
            is_heading[i] = i + 1 == headings || !may_be_scramble(text);
        } else {
            const std::size_t lines_to_cube = ahead_[is_heading.size()].number - ahead_[i].number;
            is_heading[i] = is_title(text, lines_to_cube > is_heading.size() - i);
        }
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < is_heading.size(); ++i) {
        // The first rows of a net, such as "www", are words too.
        if (i >= headings && (kept > 0 || lines_of_stickers() > 1)) {
            return;
        }
        if (is_heading[i]) {
            pass_over(kept, "a heading");
        } else {
            ++kept;
        }
    }
}

void RecordReader::pass_over(std::size_t index, std::string_view role) {
    if (on_passed_over_) {
        on_passed_over_(ahead_[index].number, role);
    }
    ahead_.erase(ahead_.begin() + static_cast<std::ptrdiff_t>(index));
}

Record RecordReader::take(std::size_t count) {
    Record record{ahead_[0].number, std::move(ahead_[0].text), {}};
    for (std::size_t i = 1; i < count; ++i) {
        record.text.append("\n").append(ahead_[i].text);
    }
    ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(count));
    return record;
}

/// How many of the next lines make one cube's stickers together, as a net or a face on each line
/// does.
std::size_t RecordReader::lines_of_stickers() {
    if (kind_ == InputKind::Moves || ahead_[0].text.find('\'') != std::string::npos) {
        return 1;
    }
    StickerRows rows;
    std::size_t pocket_lines = 1;
    bool may_wait = false;
    while (rows.stickers() < 53 && has_ahead(rows.count(), may_wait ? forever : patience)) {
        const std::string& text = ahead_[rows.count()].text;
        const StickerText row = scan_stickers(decode_utf8(text));
        const std::size_t length = row.symbols.size();
        const bool whole_cube = length > 45 || (length >= 22 && length <= 25);
        if (row.move_marks > 0 || row.stray || length == 0 || whole_cube) {
            break;
        }
        rows.add(text, row);
        may_wait = may_wait || (!row.spaced && length == 9);
        if (rows.make_pocket_cube()) {
            // A short scramble just before a 2x2x2 can pass for its first row.
            if (!are_real_cube(0, rows.count()) && are_real_cube(1, rows.count())) {
                return 1;
            }
            pocket_lines = rows.count();
            // Otherwise these may be only the first rows of a 3x3x3.
            if (size_ ? size_ == 2 : rows.first_length() == 2 || rows.first_length() == 4) {
                return pocket_lines;
            }
        }
    }
    return rows.make_standard_cube() ? rows.count() : pocket_lines;
}

/// Whether these lines show every piece of a cube.
bool RecordReader::are_real_cube(std::size_t first, std::size_t count) {
    if (!has_ahead(first + count - 1, patience)) {
        return false;
    }
    std::string text;
    for (std::size_t i = first; i < first + count; ++i) {
        text.append(ahead_[i].text).append("\n");
    }
    try {
        return inspect(parse_facelets(text)).has_every_piece();
    } catch (const Error&) {
        return false;
    }
}

/// Takes a JSON value that has several lines or holds several cubes, and leaves its records in
/// `entries_`.
bool RecordReader::read_document() {
    if (!starts_like_literal(trimmed(ahead_[0].text))) {
        return false;
    }
    Document document;
    std::size_t count = 0;
    do {
        document.add(ahead_[count++]);
    } while (document.goes_on() && has_ahead(count, patience));
    // Further down, a list is likelier to be a row of a table than a batch.
    std::optional<std::vector<Record>> records = document.records(is_first_);
    if (!records) {
        return false;
    }
    is_first_ = false;
    entries_.assign(records->begin(), records->end());
    ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(count));
    return true;
}

/// Shows the next lines to `columns_`. A pipe gets `wait` for all of them together.
void RecordReader::weigh_columns(std::size_t count, Wait wait) {
    const auto deadline = std::chrono::steady_clock::now() + wait;
    const auto time_left = [&] {
        return std::max(
            Wait(0), std::chrono::duration_cast<Wait>(deadline - std::chrono::steady_clock::now()));
    };
    const auto is_weighed = [](const Pending& line) { return line.is_weighed; };
    auto i = static_cast<std::size_t>(
        std::partition_point(ahead_.begin(), ahead_.end(), is_weighed) - ahead_.begin());
    for (; i < count && (i < ahead_.size() || has_ahead(i, time_left())); ++i) {
        Pending& line = ahead_[i];
        line.row = is_too_long(line) ? std::nullopt : row_of(line.text);
        line.is_weighed = true;
        if (line.row || !is_total(line.text)) {
            columns_.add(line.row);
        }
    }
}

Record RecordReader::from_line() {
    weigh_columns(1, Wait(0));
    const std::optional<TableRow> row = ahead_[0].row;
    ColumnChoice choice;
    if (row && row->needs_other_rows()) {
        // A row that is clear so far is not held up, but still gains from the rows at hand.
        const bool is_clear = columns_.choose(*row).column.has_value();
        weigh_columns(rows_weighed_ahead, is_clear ? Wait(0) : patience);
        choice = columns_.choose(*row);
    }
    Record record = take(1);
    const bool detects = kind_ == InputKind::Detect;
    if (!choice.problem.empty() && (detects || !row.value().spells_moves)) {
        return refused(record.line, choice.problem);
    }
    const std::string_view cube =
        choice.column
            ? without_decoration(split_cells(record.text, row.value().delimiter)[*choice.column])
            : cube_part(record.text);
    if (const auto word = detects ? name_among_moves(cube) : std::nullopt) {
        return refused(record.line,
                       fmt::format("\"{}\" may be a name or moves: put a colon after a name, a # "
                                   "before a title, or give --input moves",
                                   *word));
    }
    record.text = in_place(record.text, cube);
    return record;
}

Record RecordReader::from_table(Header& header) {
    // A quoted cell may hold line breaks.
    const auto has_odd_quotes = [&](std::size_t i) {
        return std::count(ahead_[i].text.begin(), ahead_[i].text.end(), '"') % 2 == 1;
    };
    std::size_t count = 1;
    if (has_odd_quotes(0)) {
        for (std::size_t i = 1; count == 1 && i < most_lines_ahead && has_ahead(i, patience); ++i) {
            count = has_odd_quotes(i) ? i + 1 : 1;
        }
    }
    Record record = take(count);
    const std::vector<std::string_view> cells = cells_under(header, record.text);
    if (cells.size() <= header.cube || cells.size() > header.columns) {
        record.problem = fmt::format("the header has {} columns, but this row has {}",
                                     header.columns, cells.size());
    } else if (cells[header.cube].empty()) {
        record.problem = fmt::format("column {} of this row is empty", header.cube + 1);
    } else {
        const std::string_view puzzle =
            header.puzzle && *header.puzzle < cells.size() ? cells[*header.puzzle] : "";
        // A column of that name may also number the rows, and then comes to "222" by chance.
        if (!puzzle.empty() && leading_digits(puzzle) == puzzle.size() && !names_a_puzzle(puzzle)) {
            header.puzzle.reset();
        }
        record.text = for_puzzle(puzzle, in_place(record.text, cells[header.cube]));
    }
    return record;
}

} // namespace cubist
