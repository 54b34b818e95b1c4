#pragma once

// A solve as people write it down: on several lines, with comments, and perhaps with labels such
// as "Scramble:" and "Cross:".

#include "cubist/cube/algorithm.hpp"

namespace cubist::analysis {

/// Each part keeps its lines and columns, so that an error can point into the whole text.
struct Reconstruction {
    /// Empty if there is none.
    std::string scramble;
    /// Without its labels.
    std::string solution;
};

enum class ScrambleLine {
    First,      ///< The scramble is the first line with more than a comment or a label.
    IfLabelled, ///< That line is a scramble only if its label says so.
};

/// Throws `LimitExceeded` for a text that is too long.
Reconstruction split_reconstruction(std::string_view text, ScrambleLine where);

} // namespace cubist::analysis
