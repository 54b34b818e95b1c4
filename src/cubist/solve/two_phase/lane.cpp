#include "cubist/solve/two_phase/lane.hpp"

#include "cubist/solve/frontier.hpp"
#include "cubist/solve/two_phase/tree.hpp"

namespace cubist::two_phase {
namespace {

/// How many nodes `advance` visits before it lets the caller look at the clock.
constexpr std::uint64_t nodes_per_advance = 512;
/// How many phase-1 solutions wait before phase 2 takes them up together.
constexpr std::size_t leaves_per_screening = 32;

/// Some steps, with what they do.
struct Sequence {
    Cubies cubies;
    int run = 0;
    StepMask used = 0;
};

template <class Guide1, class Guide2> class GuidedLane final : public Lane {
public:
    GuidedLane(std::shared_ptr<Sweep> sweep, const Rules& rules, const SmallTables& tables,
               const Guide1& guide1, const Guide2& guide2)
        : sweep_(std::move(sweep)), rules_(rules), guide1_(guide1), guide2_(guide2),
          corners_(rules, tables) {}

    bool advance() override {
        return simd::dispatch([this]<class Simd>(Simd) { return this->template work<Simd>(); });
    }

private:
    /// A position in H that phase 1 reached.
    struct Candidate {
        Cubies cubies;
        Path path;
        typename Guide2::Probe probe;
        std::uint8_t view;
        std::uint8_t first_premove;
        std::int8_t distance;
    };

    /// Later stages go first, so that solutions come early and the piles stay in the cache.
    template <class Simd> bool work() {
        for (const std::uint64_t pause = nodes_ + nodes_per_advance; nodes_ < pause;) {
            if (sweep_->is_stopped()) {
                return false;
            }
            if (!phase2_.open.empty()) {
                nodes_ += phase2_.expand(Tree<Simd, Guide2>{rules_.phase2, guide2_, budget(), 0});
                collect_solutions();
            } else if (phase1_.leaves.size() >= leaves_per_screening ||
                       (phase1_.open.empty() && !phase1_.leaves.empty())) {
                screen_leaves<Simd>();
                start_phase2<Simd>();
                collect_solutions();
            } else if (!phase1_.open.empty()) {
                nodes_ += phase1_.expand(Tree<Simd, Guide1>{rules_.phase1, guide1_, sweep_->bound(),
                                                            rules_.shortest_detour});
            } else {
                task_ = sweep_->next_task(task_.has_value());
                if (!task_) {
                    return false;
                }
                plant_roots<Simd>();
            }
        }
        return true;
    }

    int budget() const { return sweep_->phase2_budget(task_->depth); }

    // The start of phase 1

    template <class Simd> Sequence extended(const Sequence& sequence, int step) const {
        return {Simd::compose(sequence.cubies, rules_.phase1.cubies(step)),
                rules_.phase1.next_state(sequence.run, step), sequence.used | step_bit(step)};
    }

    template <class Simd> void plant_roots() {
        Sequence premoves;
        Sequence moves;
        Path path;
        for (int i = 0; i < task_->prefix_length; ++i) {
            Sequence& sequence = i < task_->premoves ? premoves : moves;
            sequence = extended<Simd>(sequence, task_->prefix[i]);
            path = path.with(task_->prefix[i]);
        }
        plant_after<Simd, 0>(premoves, moves, path);
    }

    /// Tries every way to go on from `Free` pre-moves beyond the task's prefix.
    template <class Simd, int Free>
    void plant_after(const Sequence& premoves, const Sequence& moves, const Path& path) {
        const int position = task_->prefix_length + Free;
        if (position >= task_->premoves) {
            plant_views<Simd>(premoves, moves, path, task_->depth - position);
        } else if constexpr (Free < Task::max_free_premoves) {
            for_each_step(sweep_->options(task_->premoves, position, premoves.run), [&](int step) {
                plant_after<Simd, Free + 1>(extended<Simd>(premoves, step), moves, path.with(step));
            });
        }
    }

    template <class Simd>
    void plant_views(const Sequence& premoves, const Sequence& moves, const Path& path,
                     int remaining) {
        const std::span<const View> views = sweep_->views();
        for (std::uint32_t i = 0; i < views.size(); ++i) {
            if (((premoves.used | moves.used) & ~rules_.phase1.allowed(views[i].side)) != 0) {
                continue;
            }
            const Cubies cubies =
                Simd::compose(Simd::compose(premoves.cubies, views[i].cubies), moves.cubies);
            (remaining == 0 ? phase1_.leaves : phase1_.open).add() = {
                cubies,
                path,
                i,
                PhaseRules::state(views[i].side, moves.run),
                static_cast<std::int8_t>(remaining),
                static_cast<std::int8_t>(task_->depth)};
        }
    }

    // From phase 1 to phase 2

    /// Lists the leaves, and their twins, whose corners are near enough to solved.
    template <class Simd> void screen_leaves() {
        const int most = budget();
        const CornerGuide corners = corners_;
        const bool has_premoves = task_->premoves > 0;
        candidates_.clear();
        Candidate* next = candidates_.room_for(phase1_.leaves.size() * Rules::max_twins);
        for (const Node<Guide1>& leaf : phase1_.leaves) {
            if (!is_in_subgroup<Simd>(leaf.cubies)) {
                continue;
            }
            const StepMask allowed = rules_.phase1.allowed(leaf.state / AxisTurn::count);
            for (const Rules::Twin& twin :
                 has_premoves ? rules_.twins[leaf.path.step(0, task_->depth)] : rules_.no_premove) {
                const Cubies cubies = Simd::permute(twin.difference, leaf.cubies);
                next->cubies = cubies;
                next->path = leaf.path;
                next->view = static_cast<std::uint8_t>(leaf.origin);
                next->first_premove = static_cast<std::uint8_t>(twin.step);
                CornerGuide::Probe probe = corners.locate<Simd>(cubies);
                corners.load(probe);
                next += (CornerGuide::distance(probe) <= most) & ((twin.needs & ~allowed) == 0);
                ++nodes_;
            }
        }
        candidates_.set_end(next);
        phase1_.leaves.clear();
    }

    /// Opens a search for each cost that each candidate might have, the cheapest on top.
    template <class Simd> void start_phase2() {
        for (Candidate& candidate : candidates_) {
            candidate.probe = guide2_.template locate<Simd>(candidate.cubies);
        }
        for (Candidate& candidate : candidates_) {
            guide2_.load(candidate.probe);
        }
        int nearest = PruningFormat::max_distance;
        for (Candidate& candidate : candidates_) {
            candidate.distance = static_cast<std::int8_t>(Guide2::distance(candidate.probe));
            nearest = std::min<int>(nearest, candidate.distance);
        }
        for (int cost = budget(); cost >= nearest; --cost) {
            for (std::uint32_t i = 0; i < candidates_.size(); ++i) {
                if (const Candidate& candidate = candidates_[i]; candidate.distance <= cost) {
                    (cost == 0 ? phase2_.leaves : phase2_.open).add() = {
                        candidate.cubies,
                        {},
                        i,
                        PhaseRules::state(sweep_->views()[candidate.view].side),
                        static_cast<std::int8_t>(cost),
                        static_cast<std::int8_t>(cost)};
                }
            }
        }
    }

    // The end of phase 2

    void collect_solutions() {
        for (const Node<Guide2>& leaf : phase2_.leaves) {
            if (leaf.cubies == Cubies{} && leaf.cost <= budget()) {
                report(leaf);
            }
        }
        phase2_.leaves.clear();
    }

    [[gnu::noinline]] void report(const Node<Guide2>& leaf) {
        const Candidate& candidate = candidates_[leaf.origin];
        const auto phase1_step = [&](int i) -> const Step& {
            const bool is_twin = i == 0 && task_->premoves > 0;
            return rules_.phase1
                .steps()[is_twin ? candidate.first_premove : candidate.path.step(i, task_->depth)];
        };
        Algorithm moves;
        moves.reserve(std::size_t{2} * Path::capacity);
        for (int i = task_->premoves; i < task_->depth; ++i) {
            moves += phase1_step(i).moves;
        }
        int steps = 0;
        for (std::int8_t left = leaf.cost; left > 0;) {
            left -= rules_.phase2.cost(leaf.path.step(0, ++steps));
        }
        for (int i = 0; i < steps; ++i) {
            moves += rules_.phase2.steps()[leaf.path.step(i, steps)].moves;
        }
        for (int i = 0; i < task_->premoves; ++i) {
            moves += phase1_step(i).moves;
        }
        sweep_->offer(sweep_->views()[candidate.view], moves);
    }

    std::shared_ptr<Sweep> sweep_;
    const Rules& rules_;
    Guide1 guide1_;
    Guide2 guide2_;
    CornerGuide corners_;

    std::optional<Task> task_;
    Frontier<Node<Guide1>> phase1_;
    UnzeroedStack<Candidate> candidates_;
    Frontier<Node<Guide2>> phase2_;
};

template <class Guide1, class Guide2>
std::unique_ptr<Lane> make_guided(std::shared_ptr<Sweep> sweep, const Rules& rules,
                                  const SmallTables& tables, const Guide1& guide1,
                                  const Guide2& guide2) {
    return std::make_unique<GuidedLane<Guide1, Guide2>>(std::move(sweep), rules, tables, guide1,
                                                        guide2);
}

} // namespace

std::unique_ptr<Lane> Lane::make(std::shared_ptr<Sweep> sweep, const Rules& rules,
                                 const SmallTables& small, const LargeTables* large) {
    if (large == nullptr) {
        return make_guided(std::move(sweep), rules, small, SmallPhase1Guide(rules, small),
                           SmallPhase2Guide(rules, small));
    }
    return make_guided(std::move(sweep), rules, small, LargePhase1Guide(rules, small, *large),
                       LargePhase2Guide(rules, small, *large));
}

} // namespace cubist::two_phase
