#include "cubist/robot/planning/step_prices.hpp"

#include <algorithm>
#include <map>

namespace cubist::robot::planning {
namespace {

/// Half a megabyte, which stays in the cache. Eight times as many gained nothing on CUBOTino.
constexpr std::size_t most_price_entries = 120'000;
constexpr std::size_t arrivals_kept = 4;
/// Lags are rounded to this.
constexpr int lag_ticks = StepPrices::ticks_per_step / 6;
/// An arrival that lags by more hardly ever catches up.
constexpr int longest_lag = 14;
/// Keeps a sum of steps within 16 bits.
constexpr int most_ticks = 1000;

/// The lag in ticks and the stance of each arrival, the earliest first.
using Context = std::vector<std::pair<int, int>>;

class Contexts {
public:
    explicit Contexts(std::size_t room) : room_(room) {}

    /// Once the room is used up, a new context loses its latest arrivals until it is a known one,
    /// or has only one.
    std::uint16_t number_of(Context& context) {
        while (all_.size() >= room_ && context.size() > 1 && !numbers_.contains(context)) {
            context.pop_back();
        }
        const auto [known, is_new] = numbers_.try_emplace(context, all_.size());
        if (is_new) {
            all_.push_back(&known->first);
        }
        return static_cast<std::uint16_t>(known->second);
    }

    const std::vector<const Context*>& all() const { return all_; }

private:
    std::size_t room_;
    std::map<Context, std::size_t> numbers_;
    std::vector<const Context*> all_;
};

} // namespace

StepPrices::StepPrices(const Router& router, const StepSet& steps, Time usual_step)
    : tick_(usual_step / ticks_per_step), step_count_(steps.size()) {
    const auto rounded = [&](Time time, int unit) {
        return std::min(ticks_in(time + unit * tick_ / 2) / unit * unit, most_ticks);
    };
    Contexts contexts(most_price_entries / step_count_);
    Context next;
    for (int side = 0; side < two_phase::sides; ++side) {
        next = {{0, stance_of(Model::start, grip_of(side_symmetry(side).inverse().matrix()))}};
        contexts.number_of(next);
    }
    Arrivals before(router.legs());
    Arrivals after(router.legs());
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t context = 0; context < contexts.all().size(); ++context) {
        before.clear();
        for (const auto& [lag, stance] : *contexts.all()[context]) {
            before.offer({stance, lag * tick_});
        }
        for (const Step& step : steps) {
            after.clear();
            after.extend(router.legs(), before, step.turn);
            const Time earliest = after.earliest();
            next.clear();
            for (const Arrival& arrival : after.all()) {
                if (arrival.time - earliest <= longest_lag * tick_) {
                    next.emplace_back(rounded(arrival.time - earliest, lag_ticks), arrival.stance);
                }
            }
            std::ranges::sort(next);
            next.resize(std::min(next.size(), arrivals_kept));
            entries_.push_back(
                {contexts.number_of(next), static_cast<std::uint16_t>(rounded(earliest, 1))});
        }
    }
    least_ticks_ = std::ranges::min(entries_, {}, &Entry::ticks).ticks;
}

} // namespace cubist::robot::planning
