#pragma once

// JSON in a batch: a value on several lines, a list of cubes, or csTimer's export.

#include "cubist/batch/records.hpp"

#include <vector>

namespace cubist {

/// Gathers the lines of one value.
class Document {
public:
    void add(const Line& line);
    /// Whether the next line belongs to the value too. One that is cut short in the middle of a
    /// line does not go on, so that it cannot swallow the rest of a file of JSON lines.
    bool goes_on() const;

    /// A record for each cube. Nothing, if the lines are no value, or are just one line with one
    /// cube.
    std::optional<std::vector<Record>> records(bool may_list_cubes) const;

private:
    std::size_t line_of(std::string_view part) const;

    std::string text_;
    /// The offset in `text_` at which each line starts, and its number.
    std::vector<std::pair<std::size_t, std::size_t>> starts_;
    int depth_ = 0;
};

/// A record's text for a scramble of the puzzle that a timer names, such as "222" or "pyra".
std::string for_puzzle(std::string_view puzzle, const std::string& scramble);

} // namespace cubist
