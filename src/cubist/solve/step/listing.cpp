#include "cubist/solve/step/listing.hpp"

#include "cubist/solve/step/fingers.hpp"

#include <algorithm>
#include <utility>

namespace cubist::step {

void Listing::add(Found found) {
    const bool replaces_one = wishes_.count && seen_ >= *wishes_.count;
    if (!replaces_one && ranked_.size() + report_.listed.size() == most_held) {
        has_overflowed_ = true;
        return;
    }
    ++seen_;
    if (!wishes_.ranks) {
        pass_on(std::move(found));
        return;
    }
    const int cost = finger_cost(found.moves);
    ranked_.push_back({cost, seen_, std::move(found)});
    std::push_heap(ranked_.begin(), ranked_.end());
    if (replaces_one) {
        std::pop_heap(ranked_.begin(), ranked_.end());
        ranked_.pop_back();
    }
}

bool Listing::has_enough() const {
    const bool sifts = wishes_.ranks && (wishes_.up_to || wishes_.all_shortest);
    return has_overflowed_ || (wishes_.count && seen_ >= *wishes_.count && !sifts);
}

void Listing::close() {
    std::sort_heap(ranked_.begin(), ranked_.end());
    for (Ranked& next : std::exchange(ranked_, {})) {
        pass_on(std::move(next.found));
    }
}

void Listing::pass_on(Found found) {
    ++report_.list_size;
    if (report_.on_listed) {
        report_.on_listed(found);
    } else {
        report_.listed.push_back(std::move(found));
    }
}

} // namespace cubist::step
