#include "cubist/solve/subgroup/stages.hpp"

namespace cubist::subgroup {

StagedSearch::StagedSearch(std::span<const CosetDistances> stages, Metric metric, const Cube& cube)
    : Search(cube), stages_(stages), metric_(metric), first_(stages.front(), cubies_of(cube)) {}

bool StagedSearch::advance() {
    Walk& walk = later_ ? *later_ : first_;
    const std::uint64_t earlier_nodes = walk.nodes();
    const std::optional<Algorithm> way = walk.advance();
    nodes_ += walk.nodes() - earlier_nodes;

    if (way) {
        so_far_ = simplify(so_far_ + *way);
        if (++stage_ < stages_.size()) {
            later_.emplace(stages_[stage_], cubies_of(cube().after(so_far_)));
        } else if (const int cost = length(so_far_, metric_); !best() || cost < best()->length) {
            publish({so_far_, cost});
        }
    }
    const bool is_hopeless =
        later_ && best() && length(so_far_, metric_) + later_->length() >= best()->length;
    if (stage_ == stages_.size() || is_hopeless) {
        later_.reset();
        stage_ = 0;
        so_far_.clear();
    }
    return true;
}

} // namespace cubist::subgroup
