#include "cubist/robot/planning/legs.hpp"

#include "cubist/cube/error.hpp"

#include <algorithm>
#include <map>
#include <queue>

namespace cubist::robot::planning {
namespace {

/// Each is kept for 24 grips, so this is about 40 MB.
constexpr std::size_t most_ways = 100'000;

void check_way_count(std::size_t count) {
    if (count > most_ways) {
        throw Error(ErrorCode::LimitExceeded,
                    "the mechanism has too many different ways to make a turn");
    }
}

const std::vector<Matrix>& grip_matrices() {
    static const std::vector<Matrix> all = [] {
        std::vector<Matrix> rotations;
        for (const Symmetry& symmetry : Symmetry::all()) {
            if (!symmetry.mirrors()) {
                rotations.push_back(symmetry.matrix());
            }
        }
        return rotations;
    }();
    return all;
}

/// Makes a move in fixed space. If it takes along the layer that names the faces, the grip changes.
AxisTurn own_turn(int size, Move move, Matrix& held) {
    Axis axis = Axis::X;
    for (const Axis other : {Axis::Y, Axis::Z}) {
        axis = axis_of(held * positive_face(other)) == move.axis() ? other : axis;
    }
    const Face near = held * positive_face(axis);
    const int quarters = near == move.face() ? move.turns() : 4 - move.turns();
    const auto quarters_of = [&](int layer) {
        return takes_along(size, move, layer * normal(near)) ? quarters : 0;
    };
    const int naming = quarters_of(size == 2 ? -1 : 0);
    if (naming != 0) {
        held = rotation(near, naming) * held;
    }
    return {axis, (quarters_of(1) - naming + 4) % 4, (naming - quarters_of(-1) + 4) % 4};
}

/// How far a leg has come.
struct Progress {
    int stance = 0;
    AxisTurn turn;

    static Progress from_id(int id) {
        return {id / AxisTurn::count, AxisTurn::from_id(id % AxisTurn::count)};
    }
    int id() const { return stance * AxisTurn::count + (turn.is_nothing() ? 0 : turn.id()); }
};

class LegFinder {
public:
    explicit LegFinder(const Model& model) : model_(model), possible_(model.states.size()) {
        for (int index = 0; const Action& action : model.actions) {
            possible_.at(action.from).push_back(index++);
            for (int grip = 0; grip < grip_count; ++grip) {
                effects_.push_back(own_turns(model.size, action.moves, grip));
            }
        }
    }

    /// Nothing if the action would start on a second axis.
    std::optional<Progress> after(const Progress& progress, int action) const {
        const OwnTurns& effect = effects_[action * grip_count + grip_in(progress.stance)];
        Progress next{stance_of(model_.actions[action].to, effect.grip), progress.turn};
        for (const AxisTurn turn : effect.turns) {
            if (!next.turn.is_nothing() && next.turn.axis != turn.axis) {
                return std::nullopt;
            }
            next.turn = turn + next.turn;
        }
        return next;
    }

    /// The actions of every leg from a state, with the cube upright. The same actions are the legs
    /// for any other grip, where they turn other faces.
    std::vector<Route> ways_from(int state) const {
        const int first = Progress{stance_of(state, 0)}.id();
        const std::vector<Visit> visits = quickest_visits(first);
        std::vector<Route> ways;
        for (int id = 0; id < std::ssize(visits); ++id) {
            // What is best reached by an action that turns nothing is left to the next leg.
            if (visits[id].time == Time::max() ||
                (!Progress::from_id(id).turn.is_nothing() && !turns_layers(visits[id].action))) {
                continue;
            }
            Route& way = ways.emplace_back();
            for (int at = id; at != first; at = visits[at].previous) {
                way.push_back(visits[at].action);
            }
            std::ranges::reverse(way);
        }
        // Of two that are equally quick, a route takes the first.
        std::ranges::sort(ways);
        return ways;
    }

private:
    struct Visit {
        Time time = Time::max();
        int previous = 0;
        int action = 0;
    };

    bool turns_layers(int action) const { return !effects_[action * grip_count].turns.empty(); }

    /// Dijkstra's search, over `Progress::id`.
    std::vector<Visit> quickest_visits(int first) const {
        using Waiting = std::pair<Time, int>;
        std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
        std::vector<Visit> visits(model_.states.size() * grip_count * AxisTurn::count);
        visits[first].time = {};
        for (waiting.emplace(Time{}, first); !waiting.empty();) {
            const auto [time, id] = waiting.top();
            waiting.pop();
            if (time != visits[id].time) {
                continue;
            }
            const Progress progress = Progress::from_id(id);
            for (const int action : possible_[state_in(progress.stance)]) {
                const std::optional<Progress> next = after(progress, action);
                if (!next) {
                    continue;
                }
                const Visit visit{time + model_.actions[action].time, id, action};
                Visit& known = visits[next->id()];
                if (visit.time < known.time) {
                    known = visit;
                    waiting.emplace(visit.time, next->id());
                } else if (visit.time == known.time && turns_layers(known.action) &&
                           !turns_layers(action)) {
                    known = visit; // One leg fewer to keep.
                }
            }
        }
        return visits;
    }

    const Model& model_;
    /// By state.
    std::vector<std::vector<int>> possible_;
    /// By action and grip.
    std::vector<OwnTurns> effects_;
};

} // namespace

int grip_of(const Matrix& held) {
    return static_cast<int>(std::ranges::find(grip_matrices(), held) - grip_matrices().begin());
}

OwnTurns own_turns(int size, const Algorithm& moves, int grip) {
    Matrix held = grip_matrices().at(grip);
    std::vector<AxisTurn> turns;
    for (const Move move : moves) {
        AxisTurn turn = own_turn(size, move, held);
        if (!turns.empty() && turns.back().axis == turn.axis) {
            turn = turn + turns.back();
            turns.pop_back();
        }
        if (!turn.is_nothing()) {
            turns.push_back(turn);
        }
    }
    return {std::move(turns), grip_of(held)};
}

Legs::Legs(const Model& model) : legs_(model.states.size() * grip_count * AxisTurn::count) {
    const LegFinder finder(model);
    std::vector<int> states{Model::start};
    const auto leave_from = [&](int state) {
        if (std::ranges::count(states, state) == 0) {
            states.push_back(state);
        }
    };
    leave_from(model.look);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t i = 0; i < states.size(); ++i) {
        for (Route& way : finder.ways_from(states[i])) {
            const Time time = model.time_of(way);
            for (int grip = 0; grip < grip_count; ++grip) {
                Progress end{stance_of(states[i], grip)};
                for (const int action : way) {
                    end = finder.after(end, action).value();
                }
                legs_[slot(stance_of(states[i], grip), end.turn)].push_back(
                    {end.stance, static_cast<int>(ways_.size()), time});
                if (!end.turn.is_nothing()) {
                    leave_from(state_in(end.stance));
                }
            }
            ways_.push_back(std::move(way));
        }
        check_way_count(ways_.size());
    }
    for (int id = 0; id < AxisTurn::count; ++id) {
        for (int stance = 0; stance < stance_count(); ++stance) {
            if (const AxisTurn turn = AxisTurn::from_id(id); from(stance, turn).empty()) {
                join_legs(stance, turn);
            }
        }
        check_way_count(ways_.size());
    }
}

/// A machine may have to twist about another axis, and back, on its way from U to D. Then `U D` is
/// made of a leg for all but its last quarter turn, and one for that.
void Legs::join_legs(int stance, AxisTurn turn) {
    const AxisTurn last{turn.axis, turn.far == 0 ? 1 : 0, turn.far == 0 ? 0 : 1};
    const AxisTurn before = turn + last + last + last;
    if (turn.is_nothing() || before.is_nothing()) {
        return;
    }
    std::map<int, std::pair<Leg, Leg>> quickest;
    for (const Leg& first : from(stance, before)) {
        for (const Leg& second : from(first.stance, last)) {
            auto& [one, two] = quickest.try_emplace(second.stance, first, second).first->second;
            if (first.time + second.time < one.time + two.time) {
                one = first;
                two = second;
            }
        }
    }
    for (const auto& [end, legs] : quickest) {
        Route way = ways_[legs.first.way];
        way.insert(way.end(), ways_[legs.second.way].begin(), ways_[legs.second.way].end());
        legs_[slot(stance, turn)].push_back(
            {end, static_cast<int>(ways_.size()), legs.first.time + legs.second.time});
        ways_.push_back(std::move(way));
    }
}

} // namespace cubist::robot::planning
