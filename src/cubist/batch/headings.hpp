#pragma once

// The lines of a batch that are about its cubes: headers, titles and totals.

#include <optional>
#include <string_view>

namespace cubist {

/// What the names of a table's columns say. Columns count from 0.
struct Header {
    char delimiter = '\t';
    std::size_t columns = 1;
    std::size_t cube = 0;
    /// The column that may say which puzzle each scramble is for.
    std::optional<std::size_t> puzzle;
};

std::optional<Header> read_header(std::string_view line);

/// A line such as "Time List:", which makes headings of all the prose before it.
bool introduces_a_list(std::string_view line);

/// Whether a line before the first cube is a title, such as "Blue", "Session 1" or "3x3".
/// `is_set_off` says that a blank line or a rule comes between the two.
bool is_title(std::string_view line, bool is_set_off);

/// A line such as "Total,3" or "Average: 12.5".
bool is_total(std::string_view line);

/// Whether some part of the line is surely meant as a cube.
bool holds_a_cube(std::string_view line);

/// Whether a line starts as a cube would, whatever comes after.
bool may_be_scramble(std::string_view line);

} // namespace cubist
