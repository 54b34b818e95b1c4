// Seen from the corner that starts at DBL, a turn of either face of an axis is the same twist, and
// may also rotate the cube. So moves are a list of twists and a last pose, and the route is a
// shortest path over how much of that list is done, the pose, and the pair that holds the cube.

#include "cubist/robot/four_arm/route.hpp"

#include "cubist/cube/error.hpp"
#include "cubist/cube/geometry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <queue>

namespace cubist::robot::four_arm {
namespace {

/// Where the cube's own R, U and F face.
using Pose = std::array<Face, 3>;
constexpr Pose upright{Face::R, Face::U, Face::F};

struct Twist {
    /// An index into a `Pose`.
    int axis = 0;
    int quarters = 0;
};

/// Makes a move, and gives its twist.
Twist make(Move move, Pose& pose) {
    const auto* const own =
        std::ranges::find_if(pose, [&](Face face) { return axis_of(face) == move.axis(); });
    const bool turns_anchor = takes_along(2, move, normal(opposite(*own)));
    const bool turns_rest = takes_along(2, move, normal(*own));
    const Twist twist{static_cast<int>(own - pose.data()),
                      turns_anchor == turns_rest ? 0 : move.turns()};
    if (turns_anchor) {
        const Matrix turn = rotation(move.face(), move.turns());
        std::ranges::transform(pose, pose.begin(), [&](Face face) { return turn * face; });
    }
    return twist;
}

struct Place {
    std::size_t twists_done = 0;
    int quarters_of_next = 0;
    Pose pose = upright;
    Grip grip;

    bool operator<(const Place& other) const {
        return std::tie(twists_done, quarters_of_next, pose, grip) <
               std::tie(other.twists_done, other.quarters_of_next, other.pose, other.grip);
    }
};

class Router {
public:
    Router(const Algorithm& moves, const Costs& costs, Ending ending)
        : costs_(costs), ending_(ending) {
        for (const Move move : moves) {
            Twist twist = make(move, last_pose_);
            if (!twists_.empty() && twists_.back().axis == twist.axis) {
                twist.quarters = (twist.quarters + twists_.back().quarters) % 4;
                twists_.pop_back();
            }
            if (twist.quarters != 0) {
                twists_.push_back(twist);
            }
        }
    }

    Actions actions_from(Grip& grip) {
        const Place start{.grip = grip};
        std::vector<Action> turns;
        for (Place place = search(start); arrivals_.at(place).cost != Cost{};
             place = arrivals_.at(place).from) {
            turns.push_back(arrivals_.at(place).turn);
        }
        Actions actions;
        std::for_each(turns.rbegin(), turns.rend(), [&](const Action& turn) {
            add_turn(actions, grip, turn.pair, turn.quarters);
        });
        return actions;
    }

private:
    struct Arrival {
        Cost cost;
        Place from;
        Action turn;
    };
    using Waiting = std::pair<Cost, Place>;

    /// Nothing if the turn would twist the cube where the moves do not.
    std::optional<Place> after(Place place, Pair pair, Quarters quarters) const {
        Twist total;
        for (const Move move : moves_of(pair, quarters)) {
            const Twist twist = make(move, place.pose);
            total = {twist.axis, (total.quarters + twist.quarters) % 4};
        }
        place.grip = pair;
        if (total.quarters == 0) {
            return place;
        }
        if (place.twists_done == twists_.size() || twists_[place.twists_done].axis != total.axis) {
            return std::nullopt;
        }
        place.quarters_of_next = (place.quarters_of_next + total.quarters) % 4;
        if (place.quarters_of_next == twists_[place.twists_done].quarters) {
            ++place.twists_done;
            place.quarters_of_next = 0;
        }
        return place;
    }

    /// Dijkstra's. It gives the place where the route ends.
    Place search(const Place& start) {
        arrive(start, {});
        for (;;) {
            const auto [cost, place] = waiting_.top();
            waiting_.pop();
            if (place.twists_done == twists_.size() &&
                (ending_ == Ending::AnyWay || place.pose == last_pose_)) {
                return place;
            }
            if (cost == arrivals_.at(place).cost) {
                leave(place, cost);
            }
        }
    }

    void leave(const Place& place, Cost cost) {
        for (const Pair pair : both_pairs) {
            for (const Quarters quarters : all_quarters()) {
                if (const std::optional<Place> next = after(place, pair, quarters)) {
                    arrive(*next, {cost + costs_.of_holding(place.grip, pair) + costs_.of(quarters),
                                   place,
                                   {Action::Kind::Turn, pair, quarters}});
                }
            }
        }
    }

    void arrive(const Place& place, const Arrival& arrival) {
        const auto [known, is_new] = arrivals_.emplace(place, arrival);
        if (is_new || arrival.cost < known->second.cost) {
            known->second = arrival;
            waiting_.emplace(arrival.cost, place);
        }
    }

    const Costs& costs_;
    Ending ending_;
    std::vector<Twist> twists_;
    Pose last_pose_ = upright;
    std::map<Place, Arrival> arrivals_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
};

} // namespace

Actions route(const Algorithm& moves, const Costs& costs, Grip& grip, Ending ending) {
    if (moves.size() > most_routed_moves) {
        throw Error(ErrorCode::LimitExceeded,
                    fmt::format("the four-arm robot makes at most {} moves at a time, not {}",
                                most_routed_moves, moves.size()));
    }
    return Router(moves, costs, ending).actions_from(grip);
}

} // namespace cubist::robot::four_arm
