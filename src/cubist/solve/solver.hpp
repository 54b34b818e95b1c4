#pragma once

#include "cubist/solve/move_set.hpp"
#include "cubist/solve/search.hpp"

#include <atomic>
#include <chrono>
#include <functional>

namespace cubist {

struct SolveOptions {
    /// A hard limit on the length.
    std::optional<int> max_length;
    /// Keeps shortening the solution for this long, or until it is proved shortest.
    std::optional<std::chrono::duration<double>> time;
    /// The position to reach, if it is not the solved one.
    std::optional<Cube> target;
    /// 0 for every core. With neither a length nor a time, the answer does not depend on it.
    unsigned threads = 1;
    /// Called on the calling thread, with each solution that is shorter than the last.
    std::function<void(const Solution&)> on_improvement;
    /// Once this is true, the best solution so far is returned.
    const std::atomic<bool>* cancel = nullptr;
    /// Fills `Solution::all`. Only for solvers that `can_list_all`.
    bool all = false;
    Centres centres = standard_centres;
    /// Called on the calling thread, each time that the length still possible rises.
    std::function<void(int lower_bound)> on_lower_bound;
    /// How the centres are turned from upright, or with a target from how they should end. Only for
    /// a solver that `turns_centres`, which otherwise takes them to be right already.
    std::optional<CentreTwists> twists = std::nullopt;
    /// For `solve_stickers`, in place of `target`. The cube may end in another grip than this.
    std::optional<Facelets> target_stickers = std::nullopt;
};

/// A solving method with its tables. It is immutable, so threads may share one.
class Solver {
public:
    virtual ~Solver() = default;

    /// Throws `NoSolution` if the limits allow none, or `Cancelled` if there was none yet.
    Solution solve(const Cube& cube, const SolveOptions& options = {}) const;
    /// The same for stickers in any colours and grip, which is the only way to give a cube of more
    /// than three layers. It throws why, if no real cube has them.
    Solution solve_stickers(const Facelets& cube, const SolveOptions& options = {}) const;

    /// The size of the cubes that it takes.
    virtual int size() const { return 3; }
    virtual bool can_list_all() const { return false; }
    /// Whether it was made with `SolverSettings::picture`.
    virtual bool turns_centres() const { return false; }

    /// What a method implements, and what a caller with its own event loop advances.
    virtual std::unique_ptr<Search> start(const Cube& cube, const Goal& goal) const = 0;
    /// The same, for a method that takes big cubes. Both are legal, and in the letters URFDLB.
    virtual std::unique_ptr<Search> start_big(const Facelets& cube, const Facelets& target,
                                              const Goal& goal) const;
};

} // namespace cubist
