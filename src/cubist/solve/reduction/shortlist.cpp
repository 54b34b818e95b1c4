#include "cubist/solve/reduction/shortlist.hpp"

#include <algorithm>

namespace cubist::reduction {

Shortlist::Shortlist(const Phase& phase)
    : coordinates_(phase.coordinates.size()), count_by_cost_(255 * phase.estimates.size() + 2) {}

void Shortlist::reset(std::size_t wanted, std::optional<int> bar) {
    const int above_all = static_cast<int>(count_by_cost_.size()) - 1;
    wanted_ = wanted;
    size_ = 0;
    std::fill(count_by_cost_.begin(), count_by_cost_.end(), 0);
    bar_ = std::min(bar.value_or(above_all), above_all);
    below_bar_ = 0;
    is_full_ = false;
}

void Shortlist::make_room(std::size_t more) {
    if (size_ + more > entries_.size()) {
        entries_.resize(std::max(3 * wanted_, (size_ + more) * 3 / 2) + more);
        values_.resize(entries_.size() * coordinates_);
        numbers_.resize(entries_.size());
    }
}

void Shortlist::lower_bar() {
    while (below_bar_ >= wanted_) {
        below_bar_ -= count_by_cost_[--bar_];
        is_full_ = true;
    }
}

std::span<const std::uint32_t> Shortlist::chosen() {
    // Of those at the bar, only the first few fit.
    std::size_t room_at_bar = wanted_ - below_bar_;
    std::size_t count = 0;
    for (std::uint32_t number = 0; number < size_; ++number) {
        const int cost = entries_[number].cost;
        const auto takes_room = static_cast<std::size_t>(cost == bar_ && room_at_bar > 0);
        numbers_[count] = number;
        count += static_cast<std::size_t>(cost < bar_) + takes_room;
        room_at_bar -= takes_room;
    }
    return {numbers_.data(), count};
}

} // namespace cubist::reduction
