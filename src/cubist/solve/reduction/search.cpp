// Which attempts are made on a cube, with how much effort, and what may be claimed of the result.

#include "cubist/solve/reduction/attempt.hpp"
#include "cubist/solve/reduction/shortcut.hpp"
#include "cubist/solve/reduction/solver.hpp"
#include "cubist/solve/reduction/route.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

namespace cubist::reduction {
namespace {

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
    Ladder(const Resources& resources, const Stickers& cube, const Goal& goal, Record& record,
           unsigned seed)
        : resources_(resources), efforts_(resources.chain().efforts), cube_(cube), record_(record), keeps_improving_(goal.keep_improving),
          seed_(seed) {
        begin(goal.keep_improving ? efforts_.least : efforts_.usual);
    }

    bool advance() override {
        if (attempt_->is_done() && !is_last_) {
            climb();
        }
        if (std::optional<Solution> found = attempt_->advance(record_.max_length())) {
            record_.offer(std::move(*found));
        }
        return keeps_improving_ || !attempt_->is_done() ||
               attempt_->effort() < efforts_.most;
    }

    Attempt& attempt() { return *attempt_; }
    std::uint64_t nodes() const { return nodes_ + attempt_->nodes(); }

private:
    void begin(double effort) {
        nodes_ += attempt_ ? attempt_->nodes() : 0;
        began_at_ = record_.time_spent;
        attempt_.emplace(resources_, cube_, std::min(effort, efforts_.most), seed_);
    }

    /// Only the greatest effort matters much, so most of the time should go to one attempt.
    void climb() {
        // Wide beams outgrow the caches, so an attempt's cost can be foretold only so far.
        constexpr double longest_stride = 10;
        constexpr double safe_share = 0.65;
        constexpr double blind_stride = 3;

        const double effort = attempt_->effort();
        const double now = record_.time_spent;
        if (effort >= efforts_.most) {
            seed_ = record_.next_seed++;
            begin(effort * (1 - 1.0 / (seed_ + 4)));
        } else if (now <= began_at_) {
            begin(effort * blind_stride);
        } else if (const double stride = safe_share * (1 - now) / (now - began_at_); stride < 1.2) {
            is_last_ = true;
        } else if (stride <= longest_stride) {
            begin(effort * stride);
        } else {
            begin(effort * std::clamp(stride / longest_stride, 2.0, longest_stride));
        }
    }

    const Resources& resources_;
    Efforts efforts_;
    Stickers cube_;
    Record& record_;
    bool keeps_improving_;
    unsigned seed_;
    std::optional<Attempt> attempt_;
    double began_at_ = 0;
    /// No better attempt would fit, so the rest of the time goes to this one's finish.
    bool is_last_ = false;
    std::uint64_t nodes_ = 0;
};

class ReductionSearch final : public Search {
public:
    ReductionSearch(const Resources& resources, const Facelets& cube, const Facelets& target,
                    const Goal& goal)
        : Search(cube, target), resources_(resources), cube_(cube), target_(target), goal_(goal) {
        const std::optional<Algorithm> moves = shortcut(cube, target);
        const int least = moves ? static_cast<int>(moves->size()) : shortcut_reach + 1;
        if (least > goal.max_length.value_or(least)) {
            conclude_impossible();
        } else if (moves) {
            publish({*moves, least, true, {}, {}});
        } else if (has_plain_centres(target) || has_plain_centres(cube)) {
            begin({});
        } else {
            lead_in_.emplace(resources, Stickers(cube), resources.chain().efforts.least, 0);
        }
    }

    bool advance() override {
        if (lead_in_) {
            lead_in_->advance({});
            if (const Algorithm* moves = lead_in_->reduction()) {
                begin(*moves);
                lead_in_.reset();
            }
            return true;
        }
        if (!ladder_) {
            return false;
        }
        const bool has_more = !(is_hurried_ && best()) && ladder_->advance();
        publish_news();
        const bool is_done = ladder_->attempt().is_done();
        if (best()) {
            const bool wants_shorter = goal_.keep_improving || (!goal_.max_length && !is_done);
            return has_more && wants_shorter && !best()->optimal;
        }
        return has_more && !(is_hurried_ && is_done);
    }

    void wrap_up() override {
        is_hurried_ = true;
        if (ladder_ && !best()) {
            ladder_->attempt().hurry();
        }
    }

    void note_time_spent(double share) override { record_.time_spent = share; }

    std::unique_ptr<Helper> recruit() override {
        if (!ladder_ || !(goal_.keep_improving || goal_.max_length)) {
            return nullptr;
        }
        return std::make_unique<Ladder>(resources_, route_->position(), goal_, record_,
                                        record_.next_seed++);
    }

    std::uint64_t nodes() const override { return ladder_ ? ladder_->nodes() : 0; }

private:
    void begin(Algorithm lead_in) {
        route_.emplace(cube_, target_, std::move(lead_in));
        if (goal_.max_length) {
            record_.limit_to(*goal_.max_length - route_->lead_in_length());
        }
        ladder_.emplace(resources_, route_->position(), goal_, record_, 0);
    }

    void publish_news() {
        const std::optional<Solution> news = record_.take_news();
        if (!news) {
            return;
        }
        Algorithm moves = route_->moves_for(news->moves);
        const int length = static_cast<int>(moves.size());
        if (!best() || length < best()->length) {
            const std::string note = news->note.empty() ? resources_.note() : news->note;
            publish({std::move(moves), length, length == shortcut_reach + 1, {}, note});
        }
    }

    const Resources& resources_;
    Facelets cube_;
    Facelets target_;
    Goal goal_;
    Record record_;
    /// Reduces the cube first, if neither it nor the target has plain centres.
    std::optional<Attempt> lead_in_;
    std::optional<Route> route_;
    /// Empty if the shortcut has settled the matter.
    std::optional<Ladder> ladder_;
    bool is_hurried_ = false;
};

} // namespace

std::unique_ptr<Search> ReductionSolver::start_big(const Facelets& cube, const Facelets& target,
                                                   const Goal& goal) const {
    return std::make_unique<ReductionSearch>(*resources_, cube, target, goal);
}

} // namespace cubist::reduction
