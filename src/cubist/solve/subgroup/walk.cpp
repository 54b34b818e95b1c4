#include "cubist/solve/subgroup/walk.hpp"

namespace cubist::subgroup {

Walk::Walk(const CosetDistances& distances, const Cubies& position)
    : distances_(&distances), start_(position.inverse()), length_(distances.distance(start_)) {}

std::optional<Algorithm> Walk::advance() {
    if (path_.empty()) {
        length_ += begun_ ? 1 : 0;
        begun_ = true;
        ++nodes_;
        if (length_ == 0) {
            return Algorithm();
        }
        path_.push_back({start_, length_});
    }
    for (const std::uint64_t pause = nodes_ + 256; nodes_ < pause && !path_.empty();) {
        const Run* run = next_run(path_.back());
        if (run == nullptr) {
            path_.pop_back();
            continue;
        }
        ++nodes_;
        const Node child{run->undoing * path_.back().inverse, path_.back().left - run->cost, run};
        if (child.left <= distances_->radius() &&
            distances_->distance(child.inverse) > child.left) {
            continue;
        }
        if (child.left > 0) {
            path_.push_back(child);
        } else if (!distances_->goal().contains(run->undoing)) { // Else it was there a run earlier.
            return moves_to(*run);
        }
    }
    return std::nullopt;
}

const Run* Walk::next_run(Node& node) const {
    const std::vector<Run>& runs = distances_->runs();
    while (node.next_run < runs.size() && runs[node.next_run].cost <= node.left) {
        const Run& run = runs[node.next_run++];
        if (node.reached_by == nullptr || node.reached_by->axis != run.axis) {
            return &run;
        }
    }
    return nullptr;
}

Algorithm Walk::moves_to(const Run& last) const {
    Algorithm moves;
    for (const Node& node : std::span(path_).subspan(1)) {
        moves += node.reached_by->moves;
    }
    return moves + last.moves;
}

} // namespace cubist::subgroup
