// Which sweeps solve a cube, and what may be claimed of the result.

#include "cubist/cube/error.hpp"
#include "cubist/solve/optimal/lane.hpp"

#include <algorithm>

namespace cubist::optimal {
namespace {

/// Longer than any solution that the two-phase method gives.
constexpr int any_length = 99;
/// A long sweep asks this often whether the table's file was overwritten.
constexpr unsigned steps_between_looks = 256;

/// The one that proves, and those for `should_look_again`.
constexpr std::array<Window, 7> windows{
    {{false, 0}, {true, 0}, {false, 3}, {false, 1}, {true, 1}, {false, 2}, {true, 2}}};

/// Writes turns of opposite faces in one order, so that equal solutions look equal.
Algorithm normalised(Algorithm moves) {
    for (std::size_t i = 1; i < moves.size(); ++i) {
        if (moves[i].axis() == moves[i - 1].axis() && moves[i].index() < moves[i - 1].index()) {
            std::swap(moves[i], moves[i - 1]);
        }
    }
    return moves;
}

class OptimalSearch final : public Search {
public:
    OptimalSearch(const OptimalSolver::Resources& resources, const Cube& cube, const Goal& goal)
        : Search(cube), resources_(resources), metric_(resources.moves.metric()), goal_(goal),
          max_length_(std::min(goal.max_length.value_or(any_length), any_length)),
          stabiliser_(cubies_of(cube), resources.moves),
          scout_(resources.scout.start(cube, {goal.max_length, true})) {
        if (cube.is_solved()) {
            adopt({Algorithm()});
            conclude();
        } else {
            require_unchanged_table();
            begin_sweep();
        }
    }

    bool advance() override {
        if (over_) {
            return false;
        }
        if (scout_ && (hurried_ || scout_->nodes() < scout_allowance_)) {
            advance_scout();
        } else if (!hurried_) {
            advance_sweep();
        } else {
            publish_best(is_settled());
            over_ = true;
        }
        return !over_;
    }

    void wrap_up() override {
        if (over_) {
            return;
        }
        hurried_ = true;
        sweep_->abandon();
        adopt(sweep_->solutions());
        if (best()) {
            scout_.reset();
        } else if (scout_) {
            scout_->wrap_up();
        }
    }

    std::unique_ptr<Helper> recruit() override {
        return has_tasks_ && !over_ ? std::make_unique<Lane>(sweep_, resources_) : nullptr;
    }

    int lower_bound() const override {
        // Every solution of a smaller depth has been seen, and the last run costs at least 1.
        int bound = depth_ + 1;
        // A quarter turn changes the corners' parity.
        if (metric_ == Metric::Qtm &&
            (bound % 2 == 1) != cubies_of(cube()).is_odd_permutation(PieceKind::Corner)) {
            ++bound;
        }
        return std::min(bound, shortest());
    }

    std::uint64_t nodes() const override { return lookups_ + (lane_ ? lane_->lookups() : 0); }

private:
    /// The length of the best solution, or one more than is allowed.
    int shortest() const { return best() ? best()->length : max_length_ + 1; }

    /// Whether no sweep from this depth on could change the result.
    bool is_settled() const {
        return goal_.all && best() ? depth_ >= shortest() : lower_bound() >= shortest();
    }

    /// Whether to sweep the depth just finished again, through another window. That costs a
    /// thirteenth of the next sweep and sees a fifth of its solutions, which pays if there are any.
    bool should_look_again() const {
        return !goal_.all && window_ + 1 < windows.size() && lower_bound() == depth_ + 1 &&
               lower_bound() >= resources_.likely_length && resources_.filters.back().is_sharp();
    }

    /// A cleared bit would hide a solution, so a sweep proves nothing until this has passed.
    void require_unchanged_table() const {
        if (resources_.table.current_integrity() == Table::Integrity::Damaged) {
            throw Error(ErrorCode::DamagedTable,
                        "the optimal method's table was overwritten or lost while in use: try "
                        "again, which checks it afresh");
        }
    }

    void begin_sweep() {
        const int filtered = static_cast<int>(resources_.filters.size());
        const SweepLimits limits{window_ == 0 ? depth_ : depth_ - 1,
                                 goal_.all && best() ? shortest() : shortest() - 1,
                                 goal_.all ? -1 : lower_bound(), windows[window_],
                                 !goal_.all && resources_.filters.back().is_sharp()};
        sweep_ = std::make_shared<Sweep>(cubies_of(cube()), metric_, resources_.branching,
                                         stabiliser_, limits, filtered + 1);

        const std::uint64_t last_lookups = lane_ ? lane_->lookups() : 0;
        lookups_ += last_lookups;
        // The scout's nodes cost more than lookups and are less likely to end the search, but
        // someone with a time limit may need them.
        const int unfiltered = std::clamp(limits.depth - filtered, 0, 12);
        const std::uint64_t expected = 9 * count_claims(metric_, unfiltered + 1).back();
        scout_allowance_ += expected / (goal_.keep_improving ? 20 : 150);
        lane_ = std::make_unique<Lane>(sweep_, resources_);
        has_tasks_ = true;
        reported_ = limits.max_length + 1;
        sweep_is_ahead_ = false;
    }

    void advance_scout() {
        const bool working = scout_->advance();
        if (scout_->best() && scout_->best()->length < shortest()) {
            adopt({scout_->best()->moves});
        }
        const bool has_proof =
            scout_->best() ? scout_->best()->optimal && !goal_.all : scout_->proved_impossible();
        if (has_proof || is_settled()) {
            conclude();
        } else if (!working) {
            scout_.reset();
        }
    }

    void advance_sweep() {
        has_tasks_ = has_tasks_ && lane_->advance();
        const bool finished = !has_tasks_ && sweep_->is_finished();
        if (finished || ++steps_ % steps_between_looks == 0) {
            require_unchanged_table();
        }
        if (finished || sweep_->shortest() < reported_) {
            reported_ = sweep_->shortest();
            sweep_is_ahead_ = sweep_is_ahead_ || reported_ < shortest();
            // Until the sweep ends, another of its solutions may yet win.
            if (sweep_is_ahead_) {
                solutions_.clear();
            }
            adopt(sweep_->solutions());
        }
        if (finished) {
            depth_ += window_ == 0 ? 1 : 0;
            window_ = should_look_again() ? window_ + 1 : 0;
            is_settled() ? conclude() : begin_sweep();
        }
    }

    /// Takes solutions that all have one length.
    void adopt(const std::vector<Algorithm>& found) {
        if (found.empty() || length(found[0], metric_) > shortest()) {
            return;
        }
        if (length(found[0], metric_) < shortest()) {
            solutions_.clear();
        }
        solutions_.insert(solutions_.end(), found.begin(), found.end());
        publish({solutions_[0], length(solutions_[0], metric_)});
    }

    void conclude() {
        if (best()) {
            publish_best(true);
        } else {
            conclude_impossible();
        }
        if (sweep_) {
            sweep_->abandon();
        }
        over_ = true;
    }

    void publish_best(bool proved) {
        if (!best()) {
            return;
        }
        Solution solution{solutions_[0], shortest(), proved, {}, resources_.note};
        if (goal_.all) {
            for (const Algorithm& moves : solutions_) {
                for (const Algorithm& image : stabiliser_.images(moves)) {
                    solution.all.push_back(normalised(image));
                }
            }
            std::sort(solution.all.begin(), solution.all.end(), sorts_before);
            solution.all.erase(std::unique(solution.all.begin(), solution.all.end()),
                               solution.all.end());
            solution.moves = solution.all[0];
        }
        publish(std::move(solution));
    }

    const OptimalSolver::Resources& resources_;
    Metric metric_;
    Goal goal_;
    int max_length_;
    Stabiliser stabiliser_;

    /// Null once it has no more to give.
    std::unique_ptr<Search> scout_;
    std::uint64_t scout_allowance_ = 0;

    /// Every smaller depth has been swept.
    int depth_ = 0;
    std::size_t window_ = 0;
    std::shared_ptr<Sweep> sweep_;
    std::unique_ptr<Lane> lane_;
    bool has_tasks_ = false;
    int reported_ = 0;
    /// Whether the best solution is from the sweep that is running.
    bool sweep_is_ahead_ = false;

    /// The known solutions of the best length, less symmetric copies.
    std::vector<Algorithm> solutions_;
    std::uint64_t lookups_ = 0;
    unsigned steps_ = 0;
    bool hurried_ = false;
    bool over_ = false;
};

} // namespace

std::unique_ptr<Search> start_search(const OptimalSolver::Resources& resources, const Cube& cube,
                                     const Goal& goal) {
    return std::make_unique<OptimalSearch>(resources, cube, goal);
}

} // namespace cubist::optimal
