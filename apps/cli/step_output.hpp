#pragma once

#include "console.hpp"
#include "cubist/request/solve_job.hpp"

namespace cubist::cli {

/// Solves one step and prints it. A list is printed as it is found, and takes no memory.
void solve_step(const Console& console, const request::SolveJob& job, request::Question question,
                bool explains);

} // namespace cubist::cli
