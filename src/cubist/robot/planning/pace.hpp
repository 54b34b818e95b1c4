#pragma once

#include "cubist/robot/planning/router.hpp"

namespace cubist::robot::planning {

/// How well a metric predicts a machine's time.
struct Pace {
    Metric metric = Metric::Htm;
    /// The mean time for a move that costs 1.
    Time move{};
    /// The error of that rule for one turn, as a share of the turn's time: 0 if it is exact.
    double error = 0;
};

/// The best of `metrics`, over random turns of the machine's faces. Ties go to the first.
Pace closest_pace(const Router& router, std::span<const Metric> metrics);

} // namespace cubist::robot::planning
