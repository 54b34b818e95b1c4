#pragma once

#include "cubist/solve/optimal/seeds.hpp"

#include <atomic>
#include <mutex>

namespace cubist::optimal {

/// Which part of a solution the filters stand in for. The first window finds every solution of its
/// depth. Each window also comes across the longer ones that have a dear run at its edge.
struct Window {
    bool inverted = false;
    /// How much of the solution's end is searched before its start.
    int ending = 0;
};

struct SweepLimits {
    /// What the solutions cost without their last run.
    int depth = 0;
    /// Longer solutions are of no use.
    int max_length = 0;
    /// One solution that is this short ends the sweep.
    int good_enough = -1;
    Window window;
    /// Whether to leave out what the sweep before came across: see `Lane::screen`.
    bool only_new = false;
};

bool sorts_before(const Algorithm& a, const Algorithm& b);

/// One pass over all solutions of a given depth. It hands numbered tasks to any number of
/// threads. The lowest task wins a tie, and then the solution that sorts first, so the result does
/// not depend on the threads.
class Sweep {
public:
    /// Tasks are left with a core of at least `task_core`, where the depth allows.
    Sweep(const Cubies& cube, Metric metric, const Branching& branching,
          const Stabiliser& stabiliser, const SweepLimits& limits, int task_core);

    const SweepLimits& limits() const { return limits_; }

    /// Null if none is left. A caller joins the sweep with its first task, and must then `leave`.
    const Node* next_task(bool has_joined);
    void leave();
    /// False once a task can no longer change the result.
    bool is_wanted(std::size_t task) const {
        return task < wanted_.load(std::memory_order_relaxed);
    }
    bool is_finished() const;
    void abandon() { wanted_ = 0; }

    void offer(std::size_t task, Algorithm moves);
    /// The length of the best solution so far, or one more than `max_length`.
    int shortest() const { return shortest_.load(std::memory_order_relaxed); }
    /// The solutions of that length, the winner first.
    std::vector<Algorithm> solutions() const;

private:
    Metric metric_;
    SweepLimits limits_;
    std::vector<Node> tasks_;
    std::atomic<std::size_t> wanted_;
    std::atomic<int> shortest_;

    mutable std::mutex mutex_;
    std::size_t next_ = 0;
    int running_ = 0;
    std::vector<Algorithm> solutions_;
    std::size_t winning_task_ = 0;
};

} // namespace cubist::optimal
