#include "cubist/solve/reduction/costs.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

double knob(const std::string& name, double otherwise);

namespace cubist::reduction {
namespace {

constexpr std::size_t entries_in_job = 1 << 14;
constexpr std::size_t entries_in_batch = 64;

class RandomWalk {
public:
    RandomWalk(const Phase& phase, const Estimate& estimate)
        : phase_(phase), estimate_(estimate), before_(estimate.indexing->size()),
          after_(before_.size()), survival_(knob("lambda_" + phase.name, knob("lambda", 0.7))), gamma_(knob("gamma_" + phase.name, knob("gamma", 1))) {
    }

    std::optional<BuildPlan::Round> next_round(std::uint8_t* costs) {
        if (is_over_) {
            return std::nullopt;
        }
        for (const std::uint32_t goal : estimate_.goals) {
            after_[goal] = 1;
        }
        std::swap(before_, after_);
        const std::size_t reached = before_.size() - std::count(before_.begin(), before_.end(), 0);
        is_over_ = reached == reached_;
        reached_ = reached;
        const std::size_t jobs = (before_.size() + entries_in_job - 1) / entries_in_job;
        ++steps_;
        if (is_over_ && knob("v", 0) > 1) printf("%s: %zu of %zu, %zu goals, %d steps\n", phase_.name.c_str(), reached, before_.size(), estimate_.goals.size(), steps_);
        return BuildPlan::Round{jobs, [=, this](std::size_t job) {
                                    const std::size_t first = job * entries_in_job;
                                    const std::size_t end =
                                        std::min(first + entries_in_job, before_.size());
                                    is_over_ ? write(first, end, costs) : step(first, end);
                                },
                                is_over_ ? 1 : steps_ / (steps_ + 5.0)};
    }

private:
    void step(std::size_t begin, std::size_t end) {
        const std::size_t moves = phase_.moves.size();
        const std::array coordinates{estimate_.first, estimate_.second};
        std::array<std::array<Value, entries_in_batch>, 2> parents{};
        Columns children(2, std::vector<Value>(entries_in_batch * moves));
        std::vector<std::uint32_t> entries(entries_in_batch * moves);
        for (; begin < end; begin += entries_in_batch) {
            const std::size_t count = std::min(entries_in_batch, end - begin);
            for (std::size_t i = 0; i < count; ++i) {
                std::tie(parents[0][i], parents[1][i]) = estimate_.indexing->values_at(begin + i);
            }
            for (int side = 0; side < (estimate_.first == estimate_.second ? 1 : 2); ++side) {
                phase_.coordinates[coordinates[side]]->expand({parents[side].data(), count},
                                                              children[side].data());
            }
            estimate_.indexing->find(children[0].data(), children[1].data(), count * moves,
                                     entries.data());
            for (std::size_t i = 0; i < count; ++i) {
                float sum = 0;
                for (std::size_t move = 0; move < moves; ++move) {
                    sum += before_[entries[i * moves + move]];
                }
                after_[begin + i] = sum * survival_ / static_cast<float>(moves);
            }
        }
    }

    void write(std::size_t begin, std::size_t end, std::uint8_t* costs) const {
        for (std::size_t i = begin; i < end; ++i) {
            const double bits = -std::log2(before_[i]);
            costs[i] = before_[i] == 1 ? 0 : std::clamp(knob_raw ? 6 * bits + 0.5 : bits * bits / 4 + 0.5, 1.0, 255.0);
        }
    }

    const Phase& phase_;
    const Estimate& estimate_;
    std::vector<float> before_;
    std::vector<float> after_;
    float survival_;
    float gamma_;
    bool knob_raw = knob("raw", 0) > 0;
    std::size_t reached_ = 0;
    int steps_ = 0;
    bool is_over_ = false;
};

} // namespace

void plan_costs(BuildPlan& plan, const Phase& phase, const Estimate& estimate,
                std::uint8_t* costs) {
    if (estimate.goals.empty()) {
        for (std::size_t i = 0; i < estimate.indexing->size(); ++i) costs[i] = std::min<double>(i * estimate.weight, 254);
        return;
    }
    const auto work = static_cast<double>(estimate.indexing->size() * phase.moves.size());
    plan.add(work, [&phase, &estimate, costs, walk = std::shared_ptr<RandomWalk>()]() mutable {
        walk = walk ? walk : std::make_shared<RandomWalk>(phase, estimate);
        return walk->next_round(costs);
    });
}

} // namespace cubist::reduction
