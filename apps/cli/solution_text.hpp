#pragma once

#include "console.hpp"
#include "cubist/request/answer.hpp"
#include "cubist/request/request.hpp"

namespace cubist::cli {

/// For programs: the moves on one line, or a line for each solution if all were asked for.
std::string solution_lines(const Solution& solution);

/// For a person: the stages with their steps, the moves, and what is known of their length.
std::string explanation(const Console& console, const request::Request& request,
                        const request::Solved& answer);

/// "not proved shortest (none has fewer than 16)", for a solution that is not `optimal`.
std::string lack_of_proof(const Solution& solution);

/// Its last line, which gives the length and the time.
std::string summary(const request::Solved& answer, Metric metric);

request::Notes notes_on(const request::Solved& answer);

/// What a bare line of moves cannot say: that a search for the shortest stopped before its proof.
std::optional<std::string> shortfall(const request::Solved& answer);

} // namespace cubist::cli
