// Which searches solve a big cube, and what may be claimed of the result.

#include "cubist/solve/reduction/ladder.hpp"
#include "cubist/solve/reduction/route.hpp"
#include "cubist/solve/reduction/shortcut.hpp"
#include "cubist/solve/reduction/solver.hpp"

namespace cubist::reduction {
namespace {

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
            lead_in_.emplace(resources, std::vector{Candidate{Stickers(cube), {}}},
                             resources.chain().efforts.least, 0);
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
        const bool is_done = ladder_->has_made_an_attempt();
        if (best()) {
            const bool wants_shorter = goal_.keep_improving || (!goal_.max_length && !is_done);
            return has_more && wants_shorter && !best()->optimal;
        }
        return has_more && !(is_hurried_ && is_done);
    }

    void wrap_up() override {
        is_hurried_ = true;
        if (ladder_ && !best()) {
            ladder_->hurry();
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
