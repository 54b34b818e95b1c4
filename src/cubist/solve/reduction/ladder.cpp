#include "cubist/solve/reduction/ladder.hpp"

#include "cubist/solve/reduction/mending.hpp"
#include "cubist/solve/reduction/parity.hpp"

#include <algorithm>

namespace cubist::reduction {

Ladder::Ladder(const Resources& resources, const Stickers& cube, const Goal& goal, Record& record,
               unsigned seed)
    : resources_(resources), efforts_(resources.chain().efforts), cube_(cube), record_(record),
      keeps_improving_(goal.keep_improving), seed_(seed) {
    begin(goal.keep_improving ? efforts_.least : efforts_.usual);
    if (seed != 0) {
        return;
    }
    std::vector<std::vector<Candidate>> head_starts = after_parity_algorithms(cube);
    head_starts.push_back(mended(cube));
    for (std::vector<Candidate>& starts : head_starts) {
        // Enough to carry every start through to the finish.
        constexpr double effort = 5000;
        if (!starts.empty()) {
            side_attempts_.emplace_back(resources, std::move(starts), effort, 0);
        }
    }
}

bool Ladder::advance() {
    if (has_made_an_attempt() && !is_last_) {
        climb();
    }
    if (std::optional<Solution> found = current().advance(record_.max_length())) {
        record_.offer(std::move(*found));
    }
    if (!side_attempts_.empty() && current().is_done()) {
        nodes_ += current().nodes();
        side_attempts_.pop_front();
    }
    return keeps_improving_ || !attempt_->is_done() || attempt_->effort() < efforts_.most;
}

void Ladder::hurry() {
    current().hurry();
    attempt_->hurry();
}

void Ladder::begin(double effort) {
    nodes_ += attempt_ ? attempt_->nodes() : 0;
    began_at_ = record_.time_spent;
    attempt_.emplace(resources_, std::vector{Candidate{cube_, {}}}, std::min(effort, efforts_.most),
                     seed_);
}

/// Only the greatest effort matters much, so most of the time should go to one attempt.
void Ladder::climb() {
    // A stride is the next effort over the last. An attempt's cost can be foretold only roughly,
    // and only so far.
    constexpr double longest_stride = 16;
    constexpr double shortest_stride = 1.2;
    constexpr double stride_with_no_clock = 3;
    constexpr double share_to_stake = 0.8;

    const double effort = attempt_->effort();
    const double now = record_.time_spent;
    if (effort >= efforts_.most) {
        // Only another grip and a slightly different width can give anything new.
        seed_ = record_.next_seed++;
        begin(effort * (1 - 1.0 / (seed_ + 4)));
        return;
    }
    if (now <= began_at_) {
        begin(effort * stride_with_no_clock);
        return;
    }
    const double stride = share_to_stake * (1 - now) / (now - began_at_);
    if (stride < shortest_stride) {
        is_last_ = true;
    } else if (stride <= longest_stride) {
        begin(effort * stride);
    } else {
        begin(effort * std::clamp(stride / longest_stride, 2.0, longest_stride));
    }
}

} // namespace cubist::reduction
