#pragma once

#include "cubist/cube/algorithm.hpp"
#include "cubist/cube/reading/columns.hpp"
#include "cubist/os/lines.hpp"

#include <deque>

namespace cubist {

/// A line that is read, but not yet part of a record.
struct PendingLine : Line {
    /// Whether `TableColumns` has seen the line. Only then is `row` set.
    bool is_weighed = false;
    std::optional<TableRow> row;

    bool is_too_long() const { return text.size() > limits::text_bytes; }
};

/// The next lines of a batch, without blank lines and comments.
class LinesAhead {
public:
    using Wait = std::chrono::milliseconds;
    /// How long a pipe gets to show whether a line goes on in the next. A program that sends one
    /// cube and waits for the answer must get it.
    static constexpr Wait patience{100};
    static constexpr Wait forever = Wait::max();
    /// How far to look for the end of a comment, a quoted cell or the headings.
    static constexpr std::size_t search_limit = 100;

    explicit LinesAhead(ByteSource& source) : lines_(source) {}

    /// Reads on until there is a line at `index`. False at the end, or if none comes in time.
    bool has(std::size_t index, Wait wait = patience);
    /// How many have been read.
    std::size_t size() const { return ahead_.size(); }
    PendingLine& operator[](std::size_t index) { return ahead_[index]; }
    std::string joined(std::size_t first, std::size_t count) const;
    void drop(std::size_t first, std::size_t count);

    /// Whether the end is known to come next. It does not wait.
    bool is_finished() { return ahead_.empty() && unread_.empty() && lines_.is_finished(); }

private:
    void blank_block_comment();

    LineReader lines_;
    std::deque<PendingLine> ahead_;
    /// Lines that were read in search of a comment's end, and are not yet looked at.
    std::deque<PendingLine> unread_;
};

} // namespace cubist
