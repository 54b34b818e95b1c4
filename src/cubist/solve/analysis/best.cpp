#include "cubist/solve/analysis/best.hpp"

#include "cubist/solve/analysis/stages.hpp"

#include <algorithm>
#include <bit>

namespace cubist::analysis {
namespace {

using step::Position;

/// A solve has about seven stages, and together they should take no more than a second.
constexpr std::uint64_t most_nodes_for_a_stage = 15'000'000;
/// Larger tables would prove more of the last layer, but make the first analysis wait for them.
constexpr std::size_t most_bytes_in_a_table = std::size_t{4} << 20;

constexpr std::string_view face_turns = "U R F D L B";
constexpr std::string_view block_moves = "U R F D L B M r";

std::string_view moves_for(SpeedMethod method, Milestone milestone) {
    if (milestone == Milestone::Solved) {
        return method == SpeedMethod::Cfop ? "U" : "U M";
    }
    if (milestone == Milestone::SecondBlock) {
        return "U R M r";
    }
    return method == SpeedMethod::Cfop ? face_turns : block_moves;
}

/// Where the pairs are after a y: the one at the front right goes to the front left.
PairSet after_y(PairSet pairs) { return (pairs << 1 | pairs >> 3) & all_pairs; }

} // namespace

BestSearch::BestSearch(const Frame& frame, const Leg& leg, Metric metric, TableStore& tables)
    : metric_(metric) {
    if (leg.is_finished) {
        offer(leg.moves, Best::Source::Own);
    }
    if (const std::optional<Algorithm> algorithm = sheet_algorithm(frame, leg)) {
        offer(*algorithm, Best::Source::Sheet);
    }
    if (is_proved()) {
        return;
    }
    if (leg.to <= Milestone::F2l) {
        add_pair_attempts(frame, leg, tables);
    } else if (leg.to == Milestone::FirstBlock) {
        add_first_block_attempts(frame, leg, tables);
    } else {
        attempts_.push_back({solver_for(goal_of(leg.to), moves_for(frame.method(), leg.to), tables),
                             frame.upright(leg.start), frame.upright_grip(leg.start).rotation});
    }
}

/// Any pairs will do, if there are as many as the person had and theirs stay. Sets of pairs that
/// differ only by a y share a solver, and so its tables.
void BestSearch::add_pair_attempts(const Frame& frame, const Leg& leg, TableStore& tables) {
    const int count = static_cast<int>(leg.to) - static_cast<int>(Milestone::Cross);
    const PairSet kept =
        leg.from == Milestone::Nothing
            ? 0
            : frame.pairs(leg.start) & (leg.is_finished ? frame.pairs(leg.end()) : all_pairs);
    const Move y(Face::U, 1, Layers::Whole);
    for (PairSet pairs = 0; pairs <= all_pairs; ++pairs) {
        if (std::popcount(pairs) != count || (pairs & kept) != kept) {
            continue;
        }
        PairSet least = pairs;
        Algorithm turn;
        PairSet turned = pairs;
        for (int quarters = 1; quarters < 4; ++quarters) {
            turned = after_y(turned);
            if (turned < least) {
                least = turned;
                turn = {y.with_turns(quarters)};
            }
        }
        attempts_.push_back({solver_for(cross_with(least), face_turns, tables),
                             frame.upright(leg.start).seen_after(Position().after(turn)),
                             frame.upright_grip(leg.start).rotation + turn});
    }
}

/// Only the block's centre is in place at the start, so any of four faces may begin on top.
void BestSearch::add_first_block_attempts(const Frame& frame, const Leg& leg, TableStore& tables) {
    const step::StepSolver* solver = solver_for(goal_of(leg.to), block_moves, tables);
    for (const Grip& grip : grips()) {
        const Position start = frame.seen(leg.start, grip);
        if (start.facelets().at(Face::L, 1, 1) == 'L') {
            attempts_.push_back({solver, start, {}, grip.rotation});
        }
    }
}

const step::StepSolver* BestSearch::solver_for(const step::StepGoal& goal, std::string_view moves,
                                               TableStore& tables) {
    for (const std::unique_ptr<step::StepSolver>& solver : solvers_) {
        if (solver->goal() == goal) {
            return solver.get();
        }
    }
    solvers_.push_back(std::make_unique<step::StepSolver>(
        goal, step::Generators(Puzzle(3), parse_algorithm(moves), metric_)));
    solvers_.back()->prepare(tables, most_bytes_in_a_table);
    return solvers_.back().get();
}

void BestSearch::offer(const Algorithm& moves, Best::Source source) {
    if (!best_ || length(moves, metric_) < length(best_->moves, metric_)) {
        best_ = Best{.moves = moves, .source = source};
    }
}

bool BestSearch::advance() {
    if (is_proved() || nodes_ >= most_nodes_for_a_stage) {
        return false;
    }
    const Attempt& attempt = attempts_[attempt_];
    if (!walk_) {
        walk_ = std::make_unique<step::Walk>(*attempt.solver, attempt.start, cost_);
    }
    const std::uint64_t before = walk_->nodes();
    if (const std::optional<Algorithm> found = walk_->advance()) {
        offer(attempt.shown_rotation + step::renamed(Puzzle(3), *found, inverse(attempt.rotation)),
              Best::Source::Search);
    }
    nodes_ += walk_->nodes() - before + 1;
    if (!is_proved() && walk_->is_over()) {
        walk_.reset();
        attempt_ = (attempt_ + 1) % attempts_.size();
        cost_ += attempt_ == 0 ? 1 : 0;
    }
    return true;
}

std::optional<Best> BestSearch::result() const {
    std::optional<Best> best = best_;
    if (best) {
        best->optimal = is_proved();
        best->lower_bound = cost_;
    }
    return best;
}

} // namespace cubist::analysis
