#pragma once

#include "cubist/solve/reduction/trail.hpp"

namespace cubist::reduction {

/// The cheapest of the positions that are offered for one level of a beam.
class Shortlist {
public:
    struct Entry {
        Trail::Arrival arrival;
        std::uint16_t cost;
    };

    explicit Shortlist(const Phase& phase);

    /// Empties it. It will keep at least this many, if so many are offered.
    void reset(std::size_t wanted);
    /// Only what costs less than this is worth offering.
    int bar() const { return bar_; }
    void offer(const Entry& entry, const Columns& columns, std::size_t row);

    /// The numbers of the entries that it keeps, cheapest first.
    std::vector<std::uint32_t> ranking() const;
    const Entry& entry(std::uint32_t number) const { return entries_[number]; }
    std::span<const Value> values(std::uint32_t number) const {
        return {&values_[number * coordinates_], coordinates_};
    }

private:
    std::size_t coordinates_;
    std::size_t wanted_ = 0;
    std::vector<Entry> entries_;
    std::vector<Value> values_;
    std::vector<std::uint32_t> count_by_cost_;
    int bar_ = 0;
    /// How many entries cost less than the bar. It is always fewer than are wanted.
    std::size_t below_bar_ = 0;
};

inline void Shortlist::offer(const Entry& entry, const Columns& columns, std::size_t row) {
    entries_.push_back(entry);
    for (const std::vector<Value>& column : columns) {
        values_.push_back(column[row]);
    }
    ++count_by_cost_[entry.cost];
    for (++below_bar_; below_bar_ >= wanted_;) {
        below_bar_ -= count_by_cost_[--bar_];
    }
}

} // namespace cubist::reduction
