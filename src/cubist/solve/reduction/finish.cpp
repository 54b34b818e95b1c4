#include "cubist/solve/reduction/finish.hpp"

#include <algorithm>

double knob(const std::string& name, double otherwise);

namespace cubist::reduction {

Finish::Finish(const Solver& solver, std::vector<Candidate> reduced, double nodes)
    : solver_(solver), reduced_(std::move(reduced)), nodes_in_round_(nodes) {}

std::optional<Solution> Finish::advance(std::optional<int> max_length) {
    const Candidate& candidate = reduced_[current_];
    if (!search_) {
        if (current_ == 0) {
            const auto affordable =
                static_cast<std::size_t>(nodes_in_round_ / knob("quota", 20000));
            cubes_in_round_ = std::clamp<std::size_t>(affordable, 1, reduced_.size());
        }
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
    const bool is_spent =
        static_cast<double>(search_->nodes() * cubes_in_round_) >= nodes_in_round_;
    if (!is_working || (is_spent && (max_length || found))) {
        next_cube();
    }
    return found;
}

void Finish::next_cube() {
    nodes_ += search_->nodes();
    search_.reset();
    if (++current_ == cubes_in_round_) {
        current_ = 0;
        ++rounds_done_;
        nodes_in_round_ *= 3;
    }
}

} // namespace cubist::reduction
