#pragma once

#include "cubist/cube/error.hpp"

#include <nlohmann/json_fwd.hpp>

#include <atomic>
#include <string>
#include <string_view>

namespace cubist::cli {

using Json = nlohmann::ordered_json;

enum class Exit { Done = 0, Refused = 1, Usage = 2, FileFailed = 3, Interrupted = 130 };

Exit exit_for(const Error& error);

/// Standard output and standard error, and how results are to look there.
class Console {
public:
    enum class Style {
        Plain,    ///< Results only, for other programs.
        Terminal, ///< More, for a person.
        JsonLines,
    };

    explicit Console(bool json);

    Style style() const { return style_; }
    bool is_json() const { return style_ == Style::JsonLines; }
    bool has_colour() const { return colour_; }
    /// The columns that a line of prose may take.
    std::size_t width() const;

    /// Writes to standard output, at once. Throws `FileError`.
    void print(std::string_view text) const;
    /// A line on standard error.
    void note(std::string_view text) const;
    /// Replaces the last status, if standard error is a terminal. Any other output clears it.
    void status(std::string_view text) const;
    bool shows_status() const { return status_line_; }

    /// An error as the line that takes the place of a result. `line` is that of a batch.
    std::string error_line(const Error& error, std::optional<std::size_t> line = {}) const;
    /// Reports the error that ends a command, pointing into `source` if it has a position.
    void report(const Error& error, std::string_view source = {}) const;

private:
    Style style_;
    bool colour_;
    bool status_line_;
    mutable std::atomic<bool> showing_status_ = false;
};

std::string json_line(const Json& object);

} // namespace cubist::cli
