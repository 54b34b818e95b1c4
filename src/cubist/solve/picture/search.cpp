// How long a picture cube is searched, and what may be claimed of the result.

#include "cubist/cube/error.hpp"
#include "cubist/cube/picture_cube.hpp"
#include "cubist/solve/picture/sweep.hpp"

namespace cubist::picture {
namespace {

/// What a search with no limits spends on shortening. Being nodes, it is the same in every run.
constexpr std::uint64_t usual_nodes = 2'000'000;
/// It spends more on a solution that is longer than usual. A cube with only its centres twisted
/// often needs that, since its views and pre-moves repeat one another.
constexpr int usual_length = 23;
constexpr std::uint64_t most_nodes = 12'000'000;
constexpr int batches_per_step = 32;
/// The first sweep is for a nearly solved cube. That has very many short first phases, and a loose
/// bound would spend all the nodes on their long second phases.
constexpr int near_bound = 14;

class PictureSearch final : public Search {
public:
    PictureSearch(const Resources& resources, const Cube& cube, const Goal& goal)
        : Search(cube), twists_(goal.twists.value_or(CentreTwists{})), goal_(goal),
          max_length_(std::min(goal.max_length.value_or(Sweep::longest), Sweep::longest)),
          reach_(resources.rules.reach), sweep_(resources, cubies_of(cube), Twists::of(twists_)) {
        sweep_.restart(std::min(near_bound, max_length_));
    }

    bool advance() override {
        for (int i = 0; i < batches_per_step && !is_over_; ++i) {
            if (std::optional<Algorithm> moves = sweep_.advance()) {
                offer(std::move(*moves));
            }
            if (sweep_.is_exhausted()) {
                conclude();
            } else if (is_widened_) {
                is_over_ = has_enough();
            } else if (sweep_.depth() >= reach_) {
                widen();
            }
        }
        return !is_over_;
    }

    void wrap_up() override {
        is_hurried_ = true;
        // Only with the loosest bound does a first solution come soon.
        is_over_ = is_over_ || best() || max_length_ < Sweep::longest;
        if (!is_widened_) {
            widen();
        }
    }

    std::uint64_t nodes() const override { return sweep_.nodes(); }

private:
    void offer(Algorithm moves) {
        if (!solves_picture(moves, cube(), twists_)) {
            throw Error(ErrorCode::Internal, "a bug in the solver gave moves that do not solve " +
                                                 cube().facelets().str() + " with the centres " +
                                                 list_of(twists_));
        }
        const int length = static_cast<int>(moves.size());
        publish({std::move(moves), length});
    }

    void widen() {
        is_widened_ = true;
        near_nodes_ = sweep_.nodes();
        if (!best() && sweep_.bound() < max_length_) {
            sweep_.restart(max_length_);
        }
    }

    bool has_enough() const {
        if (!best() || is_hurried_) {
            return best().has_value();
        }
        const std::uint64_t allowed = best()->length <= usual_length ? usual_nodes : most_nodes;
        return !goal_.keep_improving &&
               (goal_.max_length || sweep_.nodes() - near_nodes_ > allowed);
    }

    /// Nothing is shorter than the best solution, or within the bound if there is none.
    void conclude() {
        if (best()) {
            publish({best()->moves, best()->length, true});
        } else if (goal_.max_length == sweep_.bound()) {
            conclude_impossible();
        }
        is_over_ = true;
    }

    CentreTwists twists_;
    Goal goal_;
    int max_length_;
    int reach_;
    Sweep sweep_;

    /// Whether the sweep has gone on from `near_bound` to `max_length_`.
    bool is_widened_ = false;
    bool is_hurried_ = false;
    bool is_over_ = false;
    std::uint64_t near_nodes_ = 0;
};

} // namespace

std::unique_ptr<Search> PictureSolver::start(const Cube& cube, const Goal& goal) const {
    check_twists(cube, goal.twists.value_or(CentreTwists{}));
    return std::make_unique<PictureSearch>(resources_, cube, goal);
}

} // namespace cubist::picture
