#include "cubist/solve/reduction/shortlist.hpp"

#include <numeric>

namespace cubist::reduction {

Shortlist::Shortlist(const Phase& phase)
    : coordinates_(phase.coordinates.size()), count_by_cost_(255 * phase.estimates.size() + 2) {}

void Shortlist::reset(std::size_t wanted) {
    wanted_ = wanted;
    entries_.clear();
    values_.clear();
    std::fill(count_by_cost_.begin(), count_by_cost_.end(), 0);
    bar_ = static_cast<int>(count_by_cost_.size()) - 1;
    below_bar_ = 0;
}

std::vector<std::uint32_t> Shortlist::ranking() const {
    std::vector<std::uint32_t> places(bar_ + 1);
    std::exclusive_scan(count_by_cost_.begin(), count_by_cost_.begin() + bar_ + 1, places.begin(),
                        0U);
    std::vector<std::uint32_t> numbers(below_bar_ + count_by_cost_[bar_]);
    for (std::uint32_t number = 0; number < entries_.size(); ++number) {
        if (entries_[number].cost <= bar_) {
            numbers[places[entries_[number].cost]++] = number;
        }
    }
    return numbers;
}

} // namespace cubist::reduction
