#pragma once

// The standard cases of the last layer, with their usual names and algorithms.

#include "cubist/cube/algorithm.hpp"

#include <span>

namespace cubist::cases {

enum class Set {
    Oll,  ///< Orients the last layer, once two layers are solved: 57 cases.
    Pll,  ///< Permutes the last layer, once it is oriented: 21 cases.
    Cmll, ///< Solves the top corners, once Roux's two blocks are built: 42 cases.
};

inline constexpr std::array all_sets{Set::Oll, Set::Pll, Set::Cmll};

/// "OLL", "PLL" or "CMLL".
std::string_view name(Set set);

struct Case {
    Set set = Set::Oll;
    /// What tells it from the others of its set: "27", "T", "Sune Left Bar".
    std::string short_name;
    /// "OLL 27", "T perm", "CMLL Sune Left Bar".
    std::string name;
    /// Only OLL cases have one: "Sune".
    std::string nickname;
    /// The heading that it has on an algorithm sheet: "Fish", "Adjacent swap", "Sune".
    std::string group;
    /// Solves it with the last layer on top, and ends in the grip that it began in. A turn of U may
    /// be left to do.
    Algorithm algorithm;

    /// For a command line: "oll-27", "pll-t", "cmll-sune-left-bar".
    std::string id() const;
    /// The name with any nickname: "OLL 27 (Sune)".
    std::string title() const;
};

/// In the usual order, so OLL 27 is `all(Set::Oll)[26]`. They last as long as the program.
std::span<const Case> all(Set set);

/// The case with this id, name or nickname, or a PLL by its letters alone. Capitals, spaces and
/// punctuation do not matter. Null if there is none.
const Case* find(std::string_view name);

} // namespace cubist::cases
