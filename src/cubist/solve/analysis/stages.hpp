#pragma once

// What people call each leg of a solve.

#include "cubist/solve/analysis/reading.hpp"
#include "cubist/solve/cases/cases.hpp"
#include "cubist/solve/teaching/palette.hpp"

namespace cubist::analysis {

/// Everything but its best.
AnalysedStage describe_stage(const Frame& frame, const Leg& leg, const teaching::Palette& palette);

/// As in "white cross and green-red pair", for a leg that ends in `end`.
std::string pieces_gained(const Frame& frame, const Leg& leg, const step::Position& end,
                          const teaching::Palette& palette);

/// The library's way through a last-layer leg, with any rotation and turn of U that come first.
std::optional<Algorithm> sheet_algorithm(const Frame& frame, const Leg& leg);

} // namespace cubist::analysis
