#include "cubist/robot/four_arm/time_table.hpp"

#include "cubist/cube/error.hpp"
#include "cubist/robot/four_arm/canonical_form.hpp"
#include "cubist/tables/build_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace cubist::robot::four_arm {
namespace {

constexpr std::uint32_t table_version = 1;

/// The table as it lies in memory and in the cache.
struct StoredTimes {
    int row_of(std::uint32_t order) const {
        return static_cast<int>(std::ranges::find(orders, order) - orders.begin());
    }

    /// The solved order is the first.
    std::array<std::uint32_t, order_count> orders;
    /// `time_left` for the right and left arms, in microseconds.
    std::array<std::array<std::uint32_t, twist_count>, order_count> times;
};

Cubies after(Cubies cube, Pair pair, Quarters quarters) {
    for (const Move move : moves_of(pair, quarters)) {
        cube = cube * cubies_of(move);
    }
    return cube;
}

/// Puts the faces that the back and front arms hold between the right and left ones.
Cubies handed_over(const Cubies& cube) { return cube * cubies_of(Move(Face::U, 1, Layers::Whole)); }

/// Lowers each time to the least of a step plus the time after it, until none can be lowered.
/// A step is a regrip and a turn, since a pair never gains by turning twice in a row.
class Builder {
public:
    Builder(StoredTimes& stored, const Costs& costs) : stored_(stored) {
        for (const Quarters quarters : all_quarters()) {
            // Half a turn more on both arms is a flip, so only the cheaper of two such is a step.
            if (quarters[0] < 2) {
                const Quarters twin{quarters[0] + 2, (quarters[1] + 2) % 4};
                add_step(handed_over(after({}, Pair::RightLeft, quarters)),
                         costs.regrip() + std::min(costs.of(quarters), costs.of(twin)));
            }
        }
    }

    /// Finds the orders, nearest to solved first, and where each step leads from each.
    void link_rows() {
        constexpr std::uint32_t unreached = 1U << 31;
        std::vector<Cubies> rows{Cubies{}};
        stored_.orders[0] = canonical_form({}).order;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (const Step& step : steps_) {
                const auto [renaming, flip, order] = canonical_form(rows[row] * step.movement);
                const Cubies renamed = renaming * rows[row];
                if (stored_.row_of(order) == order_count) {
                    stored_.orders.at(rows.size()) = order;
                    rows.push_back(untwisted(renamed * step.movement * flips()[flip]));
                }
                links_[row].push_back({stored_.row_of(order),
                                       &twist_map(twisted(twist_of(renamed))),
                                       &twist_map(step.movement * flips()[flip]), step.cost});
            }
            stored_.times[row].fill(unreached);
        }
        stored_.times[0][0] = 0;
    }

    /// One job at a time, since each row profits from those that were lowered just before it.
    std::optional<BuildPlan::Round> next_round() {
        constexpr int rows_per_round = 24;
        constexpr double usual_rows = 9 * order_count;
        if (rows_unchanged_ >= order_count) {
            return std::nullopt;
        }
        const auto lower_some = [this](std::size_t) {
            for (int i = 0; i < rows_per_round; ++i) {
                rows_unchanged_ = lower(rows_done_++ % order_count) ? 0 : rows_unchanged_ + 1;
            }
        };
        return BuildPlan::Round{1, lower_some, std::min(rows_done_ / usual_rows, 1.0)};
    }

private:
    using TwistMap = std::vector<std::uint16_t>;

    struct Step {
        Cubies movement;
        std::uint32_t cost;
    };
    /// A twist is changed by the renaming of the colours, and then by the step and the flip.
    struct Link {
        int row;
        const TwistMap* renamed;
        const TwistMap* moved;
        std::uint32_t cost;
    };

    static Cubies untwisted(const Cubies& cube) { return cube * twisted(twist_of(cube)).inverse(); }

    void add_step(const Cubies& movement, Cost cost) {
        steps_.push_back({movement, static_cast<std::uint32_t>(cost.count())});
    }

    const TwistMap& twist_map(const Cubies& movement) {
        TwistMap& map = twist_maps_[movement.bytes];
        while (map.size() < twist_count) {
            map.push_back(twist_of(twisted(static_cast<int>(map.size())) * movement));
        }
        return map;
    }

    bool lower(int row) {
        auto times = stored_.times[row];
        for (const Link& link : links_[row]) {
            const auto& next = stored_.times[link.row];
            for (int twist = 0; twist < twist_count; ++twist) {
                times[twist] =
                    std::min(times[twist], link.cost + next[(*link.moved)[(*link.renamed)[twist]]]);
            }
        }
        return std::exchange(stored_.times[row], times) != times;
    }

    StoredTimes& stored_;
    std::vector<Step> steps_;
    std::map<decltype(Cubies::bytes), TwistMap> twist_maps_;
    std::array<std::vector<Link>, order_count> links_;
    int rows_done_ = 0;
    int rows_unchanged_ = 0;
};

} // namespace

TableRecipe TimeTable::recipe(const Costs& costs) {
    return {fmt::format("four-arm-{}-{}-{}-{}", costs.regrip().count(), costs.turn[1].count(),
                        costs.turn[2].count(), costs.turn[3].count()),
            table_version, sizeof(StoredTimes),
            [costs](BuildPlan& plan, std::span<std::byte> block) {
                const auto builder =
                    std::make_shared<Builder>(*reinterpret_cast<StoredTimes*>(block.data()), costs);
                plan.add(1, BuildPlan::Round{1, [builder](std::size_t) { builder->link_rows(); }});
                plan.add(5, [builder] { return builder->next_round(); });
            }};
}

TimeTable::TimeTable(TableStore& store, const Costs& costs)
    : costs_(costs), block_(store.obtain(recipe(costs))) {}

Cost TimeTable::time_left(const Cubies& cube, Pair pair) const {
    const auto& stored = *reinterpret_cast<const StoredTimes*>(block_.bytes().data());
    const Cubies held = pair == Pair::RightLeft ? cube : handed_over(cube);
    const auto [renaming, flip, order] = canonical_form(held);
    return Cost(stored.times.at(stored.row_of(order))[twist_of(renaming * held * flips()[flip])]);
}

Pair TimeTable::first_pair(const Cubies& cube) const {
    return std::ranges::min(both_pairs, {}, [&](Pair pair) { return time_left(cube, pair); });
}

Quarters TimeTable::best_turn(const Cubies& cube, Pair pair) const {
    const Cost wanted = time_left(cube, pair) - costs_.regrip();
    for (const Quarters quarters : all_quarters()) {
        if (costs_.of(quarters) + time_left(after(cube, pair, quarters), other(pair)) == wanted) {
            return quarters;
        }
    }
    throw Error(ErrorCode::DamagedTable, "the four-arm robot's table contradicts itself");
}

Actions TimeTable::solve(const Cube& cube) const {
    Actions actions;
    Grip grip;
    Cubies corners = cubies_of(cube);
    for (Pair pair = first_pair(corners); time_left(corners, pair) != Cost{}; pair = other(pair)) {
        const Quarters quarters = best_turn(corners, pair);
        add_turn(actions, grip, pair, quarters);
        corners = after(corners, pair, quarters);
    }
    return actions;
}

Cost TimeTable::least_time(const Cube& cube) const {
    // The first pair has no need to grab.
    const Cubies corners = cubies_of(cube);
    return std::max(time_left(corners, first_pair(corners)) - costs_.grab, Cost{});
}

} // namespace cubist::robot::four_arm
