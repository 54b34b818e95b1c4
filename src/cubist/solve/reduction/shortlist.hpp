#pragma once

#include "cubist/solve/reduction/trail.hpp"

namespace cubist::reduction {

/// The cheapest of the positions that are offered for one level of a beam. It never sorts them: it
/// counts them by cost, and lowers a bar as it fills.
class Shortlist {
public:
    struct Entry {
        Trail::Arrival arrival;
        std::uint16_t cost = 0;
    };

    /// Positions that are estimated together.
    struct Batch {
        Columns values;
        std::vector<std::uint16_t> costs;
    };

    explicit Shortlist(const Phase& phase);

    /// Empties it. It will keep about this many, of those that cost less than `bar`.
    void reset(std::size_t wanted, std::optional<int> bar);
    /// Offers the first `count` positions of a batch. `arrival_of` takes a position's number there.
    template <class ArrivalOf>
    void offer(const Batch& batch, std::size_t count, ArrivalOf arrival_of);

    /// The highest cost that it keeps, if it has had to turn any away.
    std::optional<int> highest_cost() const {
        return is_full_ ? std::optional(bar_) : std::nullopt;
    }
    /// The numbers of the entries that it keeps.
    std::span<const std::uint32_t> chosen();
    const Entry& entry(std::uint32_t number) const { return entries_[number]; }
    std::span<const Value> values(std::uint32_t number) const {
        return {&values_[number * coordinates_], coordinates_};
    }

private:
    void make_room(std::size_t more);
    void lower_bar();

    std::size_t coordinates_;
    std::size_t wanted_ = 0;
    std::size_t size_ = 0;
    // These only grow, so that a level neither allocates nor clears memory.
    std::vector<Entry> entries_;
    std::vector<Value> values_;
    std::vector<std::uint32_t> numbers_;

    std::vector<std::uint32_t> count_by_cost_;
    int bar_ = 0;
    std::size_t below_bar_ = 0;
    bool is_full_ = false;
};

template <class ArrivalOf>
void Shortlist::offer(const Batch& batch, std::size_t count, ArrivalOf arrival_of) {
    make_room(count);
    // Whether a position passes cannot be predicted, so they are picked out without a branch.
    std::uint32_t* const passed = numbers_.data();
    const std::uint16_t* const costs = batch.costs.data();
    const auto bar = static_cast<std::uint16_t>(bar_);
    std::size_t passes = 0;
    for (std::uint32_t i = 0; i < count; ++i) {
        passed[passes] = i;
        passes += costs[i] < bar ? 1 : 0;
    }
    for (std::size_t i = 0; i < passes; ++i) {
        entries_[size_ + i] = {arrival_of(passed[i]), costs[passed[i]]};
        ++count_by_cost_[costs[passed[i]]];
    }
    const std::size_t stride = coordinates_;
    for (std::size_t coordinate = 0; coordinate < stride; ++coordinate) {
        const Value* const column = batch.values[coordinate].data();
        Value* const kept = &values_[size_ * stride + coordinate];
        for (std::size_t i = 0; i < passes; ++i) {
            kept[i * stride] = column[passed[i]];
        }
    }
    size_ += passes;
    below_bar_ += passes;
    lower_bar();
}

} // namespace cubist::reduction
