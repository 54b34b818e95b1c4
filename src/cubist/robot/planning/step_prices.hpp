#pragma once

#include "cubist/robot/planning/router.hpp"

namespace cubist::robot::planning {

/// A router is too slow to ask at each node of a search, so this holds its answers in a table.
///
/// What a step costs depends on the steps before it only through their arrivals: which stances
/// are possible, and how far each lags behind the earliest. Call that a context. If only the few
/// earliest arrivals are kept, and times are rounded to ticks, there are only some thousands.
/// A price is too high where the router would make two opposite turns in the other order, or would
/// pay dearly for a grip that helps much later.
class StepPrices {
public:
    struct Entry {
        std::uint16_t context;
        std::uint16_t ticks;
    };

    /// The router must have all six faces. `usual_step` is about what one of `steps` takes.
    StepPrices(const Router& router, const StepSet& steps, Time usual_step);

    /// The context at the start, for a cube that is seen from this side: see `side_symmetry`.
    static int first_context(int side) { return side; }
    Entry after(int context, int step) const { return entries_[context * step_count_ + step]; }

    int least_ticks() const { return least_ticks_; }

    int ticks_in(Time time) const { return static_cast<int>(time / tick_); }
    static constexpr int ticks_per_step = 24;

private:
    Time tick_;
    int step_count_;
    std::vector<Entry> entries_;
    int least_ticks_ = 0;
};

} // namespace cubist::robot::planning
