#include "cubist/solve/step/walk.hpp"

#include <utility>

namespace cubist::step {
namespace {

constexpr std::uint64_t nodes_per_advance = 4096;

} // namespace

Walk::Walk(const StepSolver& solver, const Position& start, int cost, Detours detours)
    : solver_(&solver), start_(start), detours_(detours), path_(cost + 1, Node{cost}) {
    const std::vector<Coordinate>& coordinates = solver.space().coordinates;
    if (const auto values = solver.values_in(start)) {
        depth_ = 0;
        rows_.resize(path_.size() * coordinates.size());
        for (std::size_t i = 0; i < coordinates.size(); ++i) {
            rows_[i] = coordinates[i].after((*values)[i]);
        }
    }
}

std::optional<Algorithm> Walk::advance() {
    const Generators& generators = solver_->generators();
    const std::vector<Coordinate>& coordinates = solver_->space().coordinates;
    const std::size_t width = coordinates.size();
    const std::shared_ptr<const Pruning> pruning = solver_->pruning();

    if (!std::exchange(has_begun_, true) && !is_over()) {
        if (path_[0].left == 0) {
            depth_ = -1;
            return solution_of(0);
        }
        path_[0].pending = promising_turns(*pruning);
    }
    for (const std::uint64_t last = nodes_ + nodes_per_advance; !is_over() && nodes_ < last;) {
        // 1. Take the next turn that the tables allowed, or go back if there is none.
        Node& node = path_[depth_];
        if (node.pending == 0) {
            --depth_;
            continue;
        }
        node.turn = std::countr_zero(node.pending);
        node.pending &= node.pending - 1;

        // 2. With nothing left to spend, ask the pieces themselves. Tables only rule cubes out.
        const int left = node.left - generators.turns()[node.turn].cost;
        if (left == 0) {
            nodes_ += depth_;
            if (std::optional<Algorithm> found = solution_of(depth_ + 1)) {
                return found;
            }
            continue;
        }

        // 3. Make the turn, and judge all the turns that could follow it at once.
        const Coordinate::Value** rows = rows_.data() + depth_ * width;
        for (std::size_t i = 0; i < width; ++i) {
            rows[width + i] = coordinates[i].after(rows[i][node.turn]);
        }
        Node& child = path_[++depth_];
        child = {left, generators.run_after(node.run, node.turn)};
        child.pending = promising_turns(*pruning);
    }
    return std::nullopt;
}

/// The loops have no branch that depends on a lookup, so the processor waits for all their cache
/// misses together.
TurnSet Walk::promising_turns(const Pruning& pruning) {
    const Generators& generators = solver_->generators();
    const std::size_t width = solver_->space().coordinates.size();
    const Coordinate::Value* const* rows = rows_.data() + depth_ * width;
    const int left = path_[depth_].left;
    const auto budget_after = [&](int turn) { return left - generators.turns()[turn].cost; };

    TurnSet far = generators.followers(path_[depth_].run) & generators.costing_at_most(left);
    nodes_ += std::popcount(far);

    // Within its radius, the perimeter knows all that the distance tables do.
    TurnSet near = 0;
    if (const std::optional<Perimeter>& perimeter = pruning.perimeter) {
        const TurnSet beyond =
            generators.costing_at_most(std::max(left - perimeter->radius() - 1, 0));
        for_each_bit(far & ~beyond, [&](int turn) {
            Perimeter::Key key = 0;
            for (std::size_t i = 0; i < width; ++i) {
                key = Perimeter::key_with(key, rows[i][turn]);
            }
            near |= TurnSet{perimeter->may_reach(key, budget_after(turn))} << turn;
        });
        far &= beyond;
    }
    for (auto table = pruning.tables.begin(); far != 0 && table != pruning.tables.end(); ++table) {
        TurnSet kept = 0;
        for_each_bit(far, [&](int turn) {
            const int distance = table->distance([&](int i) { return rows[i][turn]; });
            kept |= TurnSet{distance <= budget_after(turn)} << turn;
        });
        far = kept;
    }
    return near | far;
}

std::optional<Algorithm> Walk::solution_of(int length) const {
    const StepGoal& goal = solver_->goal();
    const auto turn_at = [&](int depth) -> const Turn& {
        return solver_->generators().turns()[path_[depth].turn];
    };
    const bool is_direct = detours_ == Detours::Refused;
    Position cube = start_;
    Algorithm moves;
    for (int depth = 0; depth < length; ++depth) {
        if (is_direct && goal.is_met(cube)) {
            return std::nullopt;
        }
        cube = cube * turn_at(depth).effect;
        moves += turn_at(depth).moves;
    }
    if (!goal.is_met(cube)) {
        return std::nullopt;
    }
    // Any move of the last run could have come last, so each must be needed.
    for (auto move = moves.rbegin();
         is_direct && move != moves.rend() && move->axis() == moves.back().axis(); ++move) {
        if (goal.is_met(cube.after({move->inverse()}))) {
            return std::nullopt;
        }
    }
    return moves;
}

std::optional<Algorithm> shortest(const StepSolver& solver, const Position& start, int most) {
    for (int cost = solver.lower_bound(start); cost <= most; ++cost) {
        for (Walk walk(solver, start, cost); !walk.is_over();) {
            if (std::optional<Algorithm> found = walk.advance()) {
                return found;
            }
        }
    }
    return std::nullopt;
}

} // namespace cubist::step
