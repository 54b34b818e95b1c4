#include "cubist/tables/build_plan.hpp"

#include "cubist/os/parallel.hpp"

#include <algorithm>
#include <utility>

namespace cubist {

void BuildPlan::add(double weight, Pass pass) {
    total_weight_ += weight;
    passes_.push_back({weight, std::move(pass)});
}

void BuildPlan::add(double weight, Round only_round) {
    add(weight, [round = std::optional(std::move(only_round))]() mutable {
        return std::exchange(round, std::nullopt);
    });
}

bool BuildPlan::start_next_round() {
    round_start_ = round_.progress;
    next_job_ = 0;
    for (; !passes_.empty(); passes_.pop_front()) {
        if (std::optional<Round> round = passes_.front().pass()) {
            round_ = std::move(*round);
            round_.progress = std::max(round_.progress, round_start_);
            return true;
        }
        finished_weight_ += passes_.front().weight;
        round_start_ = 0;
    }
    round_ = {0, {}, 0};
    return false;
}

bool BuildPlan::advance(unsigned threads) {
    if (next_job_ == round_.jobs && !start_next_round()) {
        return false;
    }
#ifdef __EMSCRIPTEN__
    // An event loop is waiting, and there is no thread whose start needs paying for.
    constexpr std::size_t jobs_per_thread = 1;
#else
    constexpr std::size_t jobs_per_thread = 64;
#endif
    const std::size_t jobs = std::min(jobs_per_thread * threads, round_.jobs - next_job_);
    runs_alone_ = threads == 1;
    parallel_for(jobs, threads, [&](std::size_t job) { round_.run(next_job_ + job); });
    next_job_ += jobs;
    return true;
}

double BuildPlan::progress() const {
    if (passes_.empty()) {
        return 1;
    }
    const double of_round =
        static_cast<double>(next_job_) / static_cast<double>(std::max<std::size_t>(round_.jobs, 1));
    const double of_pass = round_start_ + of_round * (round_.progress - round_start_);
    return (finished_weight_ + of_pass * passes_.front().weight) / total_weight_;
}

} // namespace cubist
