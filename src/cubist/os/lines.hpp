#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>

namespace cubist {

/// A file, a pipe or a terminal.
class ByteSource {
public:
    virtual ~ByteSource() = default;
    /// Waits for at least one byte, and gives how many it read. 0 means the end.
    virtual std::size_t read(std::span<char> buffer) = 0;
    /// Whether `read` would return at once, now or within `patience`.
    virtual bool is_ready(std::chrono::milliseconds patience) = 0;
};

/// The limit for a line that starts with "{" or "[": timers export years of solves as one.
inline constexpr std::size_t document_bytes = 50'000'000;

struct Line {
    std::size_t number = 0;
    /// Without its ending. A line over its limit keeps only one byte more than that.
    std::string text;
};

/// Splits text at LF, CRLF or CR, in constant memory. UTF-16 and UTF-32, with or without a
/// byte-order mark, come out as UTF-8.
class LineReader {
public:
    explicit LineReader(ByteSource& source) : source_(source) {}

    std::optional<Line> next();
    /// Whether more text, or the end, is at hand within `patience`.
    bool is_ready(std::chrono::milliseconds patience);
    /// Whether the end is known to come next. It does not wait.
    bool is_finished();

private:
    bool fill();
    void detect_encoding();
    void decode();
    void skip_line_feed();

    ByteSource& source_;
    std::string raw_;
    std::string text_;
    std::size_t at_ = 0;
    std::size_t number_ = 0;
    std::size_t unit_size_ = 0; ///< 0 until it is known.
    bool big_endian_ = false;
    bool after_carriage_return_ = false;
    bool ended_ = false;
};

} // namespace cubist
