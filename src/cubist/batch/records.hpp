#pragma once

#include "cubist/batch/headings.hpp"
#include "cubist/batch/lines_ahead.hpp"
#include "cubist/cube/input.hpp"

#include <deque>
#include <functional>

namespace cubist {

/// One cube of a batch, or what stands in its place.
struct Record {
    std::size_t line = 0;
    /// For `read_cube`. Spaces replace what came before it, so that columns stay right.
    std::string text;
    /// Why the line holds no cube at all, or empty.
    std::string problem;
};

/// Reads batch files as people save them (docs/notation.md). Each line gives a record unless it
/// is blank, a comment, a heading, a total, or more of a cube that takes several lines. A JSON
/// document gives one for each of its cubes.
class RecordReader {
public:
    /// Hears of each line that is passed over as "a heading" or "a total".
    using PassedOver = std::function<void(std::size_t line, std::string_view role)>;

    /// `size` only settles which cube rows of stickers make, where they could make several.
    explicit RecordReader(ByteSource& source, InputKind kind = InputKind::Detect,
                          PassedOver on_passed_over = {}, std::optional<int> size = {})
        : ahead_(source), kind_(kind), on_passed_over_(std::move(on_passed_over)), size_(size) {}

    std::optional<Record> next();
    /// Whether the end is known to come next. It does not wait.
    bool is_finished() { return entries_.empty() && ahead_.is_finished(); }

private:
    using Wait = LinesAhead::Wait;

    void skip_headings();
    void pass_over(std::size_t index, std::string_view role);
    Record take(std::size_t count);
    std::size_t lines_of_next_cube();
    bool read_document();
    void weigh_columns(std::size_t count, Wait wait);
    Record from_line();
    std::size_t lines_of_row();
    std::optional<Record> from_row_of_several_lines();
    Record from_table(Header& header);

    LinesAhead ahead_;
    InputKind kind_;
    PassedOver on_passed_over_;
    std::optional<int> size_;
    /// The records of a document that are not yet given.
    std::deque<Record> entries_;
    bool started_ = false;
    bool is_first_ = true;
    std::optional<Header> header_;
    TableColumns columns_;
};

} // namespace cubist
