#include "cubist/robot/planning/pace.hpp"

#include "cubist/cube/random.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::robot::planning {
namespace {

struct TimedTurn {
    AxisTurn turn;
    double seconds = 0;
};

/// What each turn adds to the route of those before it.
std::vector<TimedTurn> timed_random_turns(const Router& router) {
    constexpr int turn_count = 400;
    Random random(1);
    std::vector<TimedTurn> timed;
    Arrivals arrivals(router.legs());
    Arrivals next(router.legs());
    arrivals.offer({stance_of(Model::start, 0)});
    // A machine may lack most turns, so the draws are counted too.
    for (int draw = 0; timed.size() < turn_count && draw < 50 * turn_count; ++draw) {
        const AxisTurn turn = AxisTurn::from_id(static_cast<int>(random() % AxisTurn::count));
        if (turn.is_nothing() || (!timed.empty() && timed.back().turn.axis == turn.axis)) {
            continue;
        }
        next.clear();
        next.extend(router.legs(), arrivals, turn);
        if (!next.all().empty()) {
            timed.push_back({turn, seconds_in(next.earliest() - arrivals.earliest())});
            std::swap(arrivals, next);
        }
    }
    return timed;
}

/// By least squares.
Pace fitted_pace(const std::vector<TimedTurn>& timed, Metric metric) {
    double lengths = 0;
    double products = 0;
    double times = 0;
    for (const auto& [turn, seconds] : timed) {
        const int length = cost(turn, metric);
        lengths += length * length;
        products += length * seconds;
        times += seconds * seconds;
    }
    return {metric, from_seconds(products / lengths),
            std::sqrt(std::max(1 - products * products / (lengths * times), 0.0))};
}

} // namespace

Pace closest_pace(const Router& router, std::span<const Metric> metrics) {
    const std::vector<TimedTurn> timed = timed_random_turns(router);
    std::vector<Pace> paces;
    for (const Metric metric : metrics) {
        paces.push_back(fitted_pace(timed, metric));
    }
    return std::ranges::min(paces, {}, &Pace::error);
}

} // namespace cubist::robot::planning
