#pragma once

// What a solver is made with. Methods include this, and the registry includes the methods.

#include "cubist/solve/move_set.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace cubist {

enum class TableChoice {
    Best,  ///< The large tables if the store has them, else the small ones.
    Small, ///< Built when needed, in a fraction of a second; for a big cube, in seconds.
    Large, ///< Must be in the store.
};

struct SolverSettings {
    MoveSet moves;
    TableChoice tables = TableChoice::Best;
    /// The layers of the cube, from 2 to 7.
    int size = 3;
    /// The most bytes that the optimal method's table may take.
    std::optional<std::size_t> memory;
    /// Values for the method's own `options`, by name.
    std::map<std::string, std::string, std::less<>> options;
    /// For checking a stored table; 0 for every core.
    unsigned threads = 1;
    /// For picture cubes, whose centres must end upright too. See `SolveOptions::twists`.
    bool picture = false;
};

/// A setting that one method has. The command line offers it as `--name VALUE`.
struct MethodOption {
    std::string_view name;
    std::string_view value_name;
    std::string_view help;
};

} // namespace cubist
