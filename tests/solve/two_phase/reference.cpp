#include "solve/two_phase/reference.hpp"

#include "cubist/solve/two_phase/guides.hpp"

namespace cubist::two_phase {
namespace {

class PlainSearch {
public:
    explicit PlainSearch(const TwoPhaseSolver::Resources& resources)
        : rules_(resources.rules), guide1_(rules_, resources.small),
          guide2_(rules_, resources.small) {}

    Algorithm solve(const Cubies& cube) {
        for (int total = 0;; ++total) {
            for (int depth = 0; depth <= total; ++depth) {
                const auto phase2 = [&](const Cubies& in_subgroup) {
                    return search(guide2_, rules_.phase2, in_subgroup, total - depth, 0,
                                  [](const Cubies& end) { return end == Cubies{}; });
                };
                if (search(guide1_, rules_.phase1, cube, depth, 0, phase2)) {
                    return simplify(moves_);
                }
            }
        }
    }

private:
    /// Whether some steps that cost exactly `remaining` end this phase where `go_on` succeeds.
    template <class Guide, class GoOn>
    bool search(const Guide& guide, const PhaseRules& rules, const Cubies& cubies, int remaining,
                int state, const GoOn& go_on) {
        auto probe =
            simd::dispatch([&]<class Simd>(Simd) { return guide.template locate<Simd>(cubies); });
        guide.load(probe);
        if (Guide::distance(probe) > remaining) {
            return false;
        }
        if (remaining == 0) {
            return go_on(cubies);
        }
        for (int i = 0; i < rules.steps().size(); ++i) {
            if ((rules.followers(state, false) & step_bit(i)) == 0) {
                continue;
            }
            const Step& step = rules.steps()[i];
            moves_ += step.moves;
            if (search(guide, rules, cubies * step.cubies, remaining - step.cost,
                       rules.next_state(state, i), go_on)) {
                return true;
            }
            moves_.erase(moves_.end() - std::ssize(step.moves), moves_.end());
        }
        return false;
    }

    const Rules& rules_;
    SmallPhase1Guide guide1_;
    SmallPhase2Guide guide2_;
    Algorithm moves_;
};

} // namespace

Algorithm reference_solution(const TwoPhaseSolver::Resources& resources, const Cube& cube) {
    return PlainSearch(resources).solve(cubies_of(cube));
}

} // namespace cubist::two_phase
