// How long a picture cube is searched, and what may be claimed of the result.

#include "cubist/cube/error.hpp"
#include "cubist/cube/picture_cube.hpp"
#include "cubist/solve/picture/sweep.hpp"

namespace cubist::picture {
namespace {

/// What a search with no limits spends on shortening. Being nodes, it is the same in every run.
constexpr std::uint64_t usual_nodes = 1'000'000;
constexpr int batches_per_step = 32;

class PictureSearch final : public Search {
public:
    PictureSearch(const Resources& resources, const Cube& cube, const Goal& goal)
        : Search(cube), twists_(goal.twists.value_or(CentreTwists{})), goal_(goal),
          max_length_(std::min(goal.max_length.value_or(Sweep::longest), Sweep::longest)),
          sweep_(resources, cubies_of(cube), Twists::of(twists_)) {
        // A tight bound comes first, so that a nearly solved cube gets a shortest solution.
        sweep_.restart(std::min(resources.rules.reach, max_length_));
    }

    bool advance() override {
        for (int i = 0; i < batches_per_step && !is_over_; ++i) {
            if (std::optional<Algorithm> moves = sweep_.advance()) {
                offer(std::move(*moves));
            }
            if (sweep_.is_exhausted()) {
                end_sweep();
            } else if (is_widened_ && best() && !goal_.keep_improving) {
                is_over_ = goal_.max_length || sweep_.nodes() > last_node_;
            }
            is_over_ = is_over_ || (is_hurried_ && best());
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
        last_node_ = sweep_.nodes() + usual_nodes;
        sweep_.restart(max_length_);
    }

    void end_sweep() {
        if (!best() && sweep_.bound() < max_length_) {
            widen();
            return;
        }
        if (best()) {
            publish({best()->moves, best()->length, true});
        } else if (goal_.max_length == max_length_) {
            conclude_impossible();
        }
        is_over_ = true;
    }

    CentreTwists twists_;
    Goal goal_;
    int max_length_;
    Sweep sweep_;

    /// Whether the sweep has gone on from the tight bound to `max_length_`.
    bool is_widened_ = false;
    bool is_hurried_ = false;
    bool is_over_ = false;
    std::uint64_t last_node_ = 0;
};

} // namespace

std::unique_ptr<Search> PictureSolver::start(const Cube& cube, const Goal& goal) const {
    check_twists(cube, goal.twists.value_or(CentreTwists{}));
    return std::make_unique<PictureSearch>(resources_, cube, goal);
}

} // namespace cubist::picture
