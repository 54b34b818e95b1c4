#pragma once

#include "cubist/solve/step/report.hpp"

namespace cubist::step {

/// What is wanted of a step, beyond one shortest solution.
struct Wishes {
    /// The shortest in each place, and not only the shortest of all.
    bool compares = false;
    /// Any of these three makes it a list: so many, all up to a length, or all the shortest.
    std::optional<std::uint64_t> count;
    std::optional<int> up_to;
    bool all_shortest = false;
    /// No solution is longer.
    std::optional<int> max_length;
    bool leaves_out_detours = false;
    /// Sorts the list by `finger_cost`. With `count` and `up_to`, it keeps the best of them all.
    bool ranks = false;

    bool is_list() const { return count || up_to || all_shortest; }
};

/// Takes solutions as they are found, the shortest first, and makes the report's list of them.
class Listing {
public:
    /// The most that are held in memory: for ranking, or because nothing takes them as they come.
    static constexpr std::size_t most_held = 100'000;

    /// Both must outlive it.
    Listing(const Wishes& wishes, Report& report) : wishes_(wishes), report_(report) {}

    void add(Found found);
    /// Whether the list has all that was asked for, or all that it can hold.
    bool has_enough() const;
    bool has_overflowed() const { return has_overflowed_; }
    /// Passes on a ranked list.
    void close();

private:
    struct Ranked {
        int cost = 0;
        std::uint64_t number = 0;
        Found found;

        bool operator<(const Ranked& other) const {
            return std::pair(cost, number) < std::pair(other.cost, other.number);
        }
    };

    void pass_on(Found found);

    const Wishes& wishes_;
    Report& report_;
    std::uint64_t seen_ = 0;
    /// A heap, with the worst on top.
    std::vector<Ranked> ranked_;
    bool has_overflowed_ = false;
};

} // namespace cubist::step
