#pragma once

#include "cubist/robot/planning/router.hpp"

#include <atomic>
#include <mutex>

namespace cubist::robot::planning {

/// The solution with the quickest route so far, and when to stop looking for a better one.
/// Threads may share it.
class Quickest {
public:
    /// `cancel` may be null.
    Quickest(const Router& router, const Ends& ends, const std::atomic<bool>* cancel)
        : router_(router), ends_(ends), cancel_(cancel) {}

    /// From when this was made. It is set before any threads start.
    void allow(Time span) { allowed_ = span; }

    void offer(const Algorithm& solution) {
        const Time time = router_.time_for(solution, ends_);
        const std::scoped_lock lock(mutex_);
        if (time < time_.load()) {
            time_ = time;
            solution_ = solution;
        }
    }

    /// `Time::max()` until there is one.
    Time time() const { return time_; }
    /// For when the searches are over.
    const Algorithm& solution() const { return solution_; }
    const Ends& ends() const { return ends_; }

    Time time_left() const { return std::max(allowed_ - clock_.now(), Time{}); }
    bool is_time_up() const { return clock_.now() >= allowed_ || (cancel_ != nullptr && *cancel_); }

private:
    const Router& router_;
    Ends ends_;
    RealClock clock_;
    Time allowed_{};
    const std::atomic<bool>* cancel_;

    std::mutex mutex_;
    std::atomic<Time> time_ = Time::max();
    Algorithm solution_;
};

} // namespace cubist::robot::planning
