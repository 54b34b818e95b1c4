#include "solve/optimal/reference.hpp"

#include "cubist/solve/two_phase/guides.hpp"

namespace cubist::optimal {
namespace {

class PlainSearch {
public:
    explicit PlainSearch(const two_phase::TwoPhaseSolver::Resources& resources)
        : rules_(resources.rules.phase1), guide_(resources.rules, resources.small) {}

    std::vector<Algorithm> solve(const Cubies& cube) {
        for (int length = 0; solutions_.empty(); ++length) {
            search(cube, length, 0);
        }
        return solutions_;
    }

private:
    bool is_too_far(const Cubies& cubies, int remaining) const {
        for (int side = 0; side < two_phase::sides; ++side) {
            const Cubies seen = side_symmetry(side)(cubies);
            auto probe =
                simd::dispatch([&]<class Simd>(Simd) { return guide_.locate<Simd>(seen); });
            guide_.load(probe);
            if (two_phase::SmallPhase1Guide::distance(probe) > remaining) {
                return true;
            }
        }
        return false;
    }

    void search(const Cubies& cubies, int remaining, int state) {
        if (remaining == 0 && cubies == Cubies{}) {
            solutions_.push_back(simplify(moves_));
        }
        if (remaining <= 0 || is_too_far(cubies, remaining)) {
            return;
        }
        for_each_step(rules_.followers(state, false), [&](int i) {
            const Step& step = rules_.steps()[i];
            moves_ += step.moves;
            search(cubies * step.cubies, remaining - step.cost, rules_.next_state(state, i));
            moves_.erase(moves_.end() - std::ssize(step.moves), moves_.end());
        });
    }

    const two_phase::PhaseRules& rules_;
    two_phase::SmallPhase1Guide guide_;
    Algorithm moves_;
    std::vector<Algorithm> solutions_;
};

} // namespace

std::vector<Algorithm> reference_solutions(const two_phase::TwoPhaseSolver::Resources& resources,
                                           const Cube& cube) {
    return PlainSearch(resources).solve(cubies_of(cube));
}

} // namespace cubist::optimal
