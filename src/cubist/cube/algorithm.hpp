#pragma once

#include "cubist/cube/move.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cubist {

/// Moves in the order in which they are made. The functions here that depend on a cube's size are
/// for the 3x3x3, and `Puzzle` has them for any size.
using Algorithm = std::vector<Move>;

/// What the readers of text accept at most.
namespace limits {
inline constexpr std::size_t text_bytes = 100'000;
inline constexpr int nesting = 100;
inline constexpr std::size_t expanded_moves = 100'000;
} // namespace limits

/// Reads notation as people paste it (docs/notation.md), expanding groups and commutators.
/// Throws `BadNotation` with a position, or `LimitExceeded`.
Algorithm parse_algorithm(std::string_view text);

/// Moves separated by single spaces.
std::string to_string(const Algorithm& moves);

Algorithm inverse(const Algorithm& moves);

Algorithm& operator+=(Algorithm& moves, const Algorithm& more);
Algorithm operator+(Algorithm moves, const Algorithm& more);

/// Merges and cancels moves, also across others on the same axis, until nothing is left to merge.
Algorithm simplify(const Algorithm& moves);

/// The same turns, one for one, for a cube whose centres never move: rotations vanish, a wide
/// move becomes one face turn and a slice two.
Algorithm to_face_turns(const Algorithm& moves);

enum class Metric {
    Htm,      ///< Any turn of a face costs 1.
    Qtm,      ///< A half turn costs 2.
    Axial,    ///< As Htm, but opposite faces turn together.
    AxialQtm, ///< As Qtm, but opposite faces turn together.
    Stm,      ///< As Htm, but a slice costs 1 too.
};

/// Those that count face turns, and so suit every method. Stm is not among them.
inline constexpr std::array all_metrics{Metric::Htm, Metric::Qtm, Metric::Axial, Metric::AxialQtm};

/// "htm", "qtm", "axial", "axial-qtm" or "stm".
std::string_view name(Metric metric);
std::optional<Metric> metric_from_name(std::string_view name);

/// The cost of the moves as written. Rotations are free, and a slice is two face turns,
/// except in Stm.
int length(const Algorithm& moves, Metric metric = Metric::Htm);

} // namespace cubist
