#pragma once

#include "cubist/solve/search.hpp"

#include <chrono>

namespace cubist::cli {

/// The method that proves its solutions shortest, as every one for the 2x2x2 is.
inline constexpr std::string_view optimal_method = "optimal";

struct Answer {
    Cube cube;
    std::string_view method;
    Solution solution;
    std::chrono::duration<double> time;
};

/// One line. docs/command-line.md lists the fields.
std::string solution_json(const Answer& answer);

} // namespace cubist::cli
