#pragma once

#include "cubist/solve/reduction/attempt.hpp"

#include <list>
#include <mutex>
#include <utility>

namespace cubist::reduction {

/// What the threads of one search share.
class Record {
public:
    /// Only before any thread has begun.
    void limit_to(int max_length) { max_length_ = max_length; }

    /// The longest solution that would still be of use.
    std::optional<int> max_length() const {
        const std::scoped_lock lock(mutex_);
        return max_length_;
    }

    void offer(Solution solution) {
        const std::scoped_lock lock(mutex_);
        if (solution.length <= max_length_.value_or(solution.length)) {
            max_length_ = solution.length - 1;
            news_ = std::move(solution);
        }
    }

    /// The best solution, if it has changed since the last call.
    std::optional<Solution> take_news() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(news_, std::nullopt);
    }

    /// The share of the time allowed that has gone. It stays 0 if nobody tells.
    std::atomic<double> time_spent = 0;
    std::atomic<unsigned> next_seed = 1;

private:
    mutable std::mutex mutex_;
    std::optional<int> max_length_;
    std::optional<Solution> news_;
};

/// One thread's attempts, each with more effort than the last.
class Ladder final : public Search::Helper {
public:
    /// The seed is as an `Attempt`'s.
    Ladder(const Resources& resources, const Stickers& cube, const Goal& goal, Record& record,
           unsigned seed);

    bool advance() override;
    /// Whether it has just finished one. It begins the next if it is advanced.
    bool has_made_an_attempt() const { return side_attempts_.empty() && attempt_->is_done(); }
    void hurry();
    std::uint64_t nodes() const { return nodes_ + attempt_->nodes(); }

private:
    void begin(double effort);
    void climb();
    Attempt& current() { return side_attempts_.empty() ? *attempt_ : side_attempts_.front(); }

    const Resources& resources_;
    Efforts efforts_;
    Stickers cube_;
    Record& record_;
    bool keeps_improving_;
    unsigned seed_;
    /// For a cube that is nearly reduced. They come before the others.
    std::list<Attempt> side_attempts_;
    std::optional<Attempt> attempt_;
    double began_at_ = 0;
    /// No better attempt would fit, so the rest of the time goes to this one's finish.
    bool is_last_ = false;
    std::uint64_t nodes_ = 0;
};

} // namespace cubist::reduction
