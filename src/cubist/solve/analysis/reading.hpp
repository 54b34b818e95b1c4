#pragma once

// Which method a solution follows, and where each stage ends. Only the cube's states tell.

#include "cubist/solve/analysis/milestones.hpp"

namespace cubist::analysis {

/// The cube before the first move, and after each.
std::vector<step::Position> states_along(const step::Position& start, const Algorithm& moves);

/// The moves that lead from one milestone to a later one. It has none if that was reached already.
struct Leg {
    step::Position start;
    Algorithm moves;
    Milestone from = Milestone::Nothing;
    /// If it is not finished, the next one. Moves after `Solved` lead to `Solved` again.
    Milestone to = Milestone::Nothing;
    bool is_finished = true;
    /// Whether its last move and the next leg's first are the two parts of one written move.
    bool cancels = false;

    step::Position end() const { return start.after(moves); }
};

struct Reading {
    Frame frame;
    std::vector<Leg> legs;
};

/// `start` is the cube as it is held after inspection. It gives nothing if neither method fits,
/// unless one is `forced`.
std::optional<Reading> read_solve(const step::Position& start, const Algorithm& moves,
                                  std::optional<SpeedMethod> forced);

} // namespace cubist::analysis
