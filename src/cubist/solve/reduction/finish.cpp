#include "cubist/solve/reduction/finish.hpp"

#include <algorithm>

namespace cubist::reduction {
namespace {

/// Fewer than this would not repay starting a search.
constexpr double least_nodes_for_a_cube = 3000;
/// A reduction that is one move longer needs a finish that is one shorter, and so rarer.
constexpr double share_for_one_move_more = 0.15;

} // namespace

Finish::Finish(const Solver& solver, std::vector<Candidate> reduced, double nodes)
    : solver_(solver), reduced_(std::move(reduced)), nodes_in_round_(nodes) {
    share_out_nodes();
}

std::optional<Solution> Finish::advance(std::optional<int> max_length) {
    const Candidate& candidate = reduced_[current_];
    if (!search_) {
        Goal goal{.keep_improving = true};
        if (max_length) {
            goal.max_length = std::max(*max_length - candidate.length(), 0);
        }
        search_ = solver_.start(Cube(candidate.cube.reduced_to(3).facelets()), goal);
    }
    const bool is_working = search_->advance();
    std::optional<Solution> found;
    const std::optional<Solution>& rest = search_->best();
    if (rest && (!max_length || candidate.length() + rest->length <= *max_length)) {
        Candidate solved = candidate;
        for (const Move move : rest->moves) {
            solved.turn(move.face(), 1, move.turns());
        }
        found = Solution{solved.moves, solved.length(), false, {}, rest->note};
    }
    const bool is_spent = static_cast<double>(search_->nodes()) >= nodes_by_cube_[current_];
    if (!is_working || (is_spent && (max_length || found))) {
        next_cube();
    }
    return found;
}

void Finish::share_out_nodes() {
    std::vector<double> shares{1};
    double total = 1;
    for (std::size_t i = 1; i < reduced_.size(); ++i) {
        const bool is_longer = reduced_[i].length() > reduced_[i - 1].length();
        const double share = shares.back() * (is_longer ? share_for_one_move_more : 1);
        if (nodes_in_round_ * share < least_nodes_for_a_cube * (total + share)) {
            break;
        }
        total += shares.emplace_back(share);
    }
    for (double& share : shares) {
        share *= nodes_in_round_ / total;
    }
    nodes_by_cube_ = std::move(shares);
}

void Finish::next_cube() {
    nodes_ += search_->nodes();
    search_.reset();
    if (++current_ == nodes_by_cube_.size()) {
        current_ = 0;
        ++rounds_done_;
        nodes_in_round_ *= 3;
        share_out_nodes();
    }
}

} // namespace cubist::reduction
