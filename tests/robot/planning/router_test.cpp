#include "cubist/robot/planned_mechanism.hpp"
#include "robot/support.hpp"

#include <queue>

namespace cubist::robot::planning {
namespace {

const Router& router_of(const Rig& rig) {
    return dynamic_cast<const PlannedMechanism&>(*rig.mechanism).router();
}

/// Dijkstra's search over stickers and states, one action at a time. It knows nothing of grips or
/// legs. An action may leave the cube as it is, or bring it to the next position of the moves.
Time plain_time_for(const Model& model, const Algorithm& turns) {
    std::vector<Facelets> undoing;
    for (std::size_t done = 0; done <= turns.size(); ++done) {
        undoing.push_back(Facelets().after(inverse({turns.begin(), turns.begin() + done})));
    }
    // Each cube here starts as the inverse of some of the turns, and is solved once they are made.
    struct Place {
        Time time;
        int state;
        std::size_t done;
        Algorithm made;

        bool operator<(const Place& other) const { return time > other.time; }
    };
    std::set<std::tuple<int, std::size_t, std::string>> left;
    std::priority_queue<Place> waiting;
    for (waiting.push({}); !waiting.empty();) {
        const Place place = waiting.top();
        waiting.pop();
        if (place.done == turns.size() && place.state == Model::start &&
            undoing.back().after(place.made).is_solved()) {
            return place.time;
        }
        if (!left.emplace(place.state, place.done, Facelets().after(place.made).str()).second) {
            continue;
        }
        for (const Action& action : model.actions) {
            const Algorithm made = place.made + action.moves;
            for (std::size_t done = place.done;
                 action.from == place.state && done <= std::min(place.done + 1, turns.size());
                 ++done) {
                // The turn in hand may be made in parts.
                const Facelets rest = undoing[done].after(made);
                const Algorithm own = to_face_turns(made);
                const bool is_partial =
                    done < turns.size() && done == place.done && !own.empty() &&
                    simplify(own).size() == done + 1 &&
                    simplify(own).back().face() == turns[done].face() &&
                    std::equal(turns.begin(), turns.begin() + done, simplify(own).begin());
                if (rest.is_solved() || is_partial) {
                    waiting.push({place.time + action.time, action.to, done, made});
                }
            }
        }
    }
    return Time::max();
}

TEST(Router, AgreesWithAPlainSearch) {
    for (const char* name : {"cubotino", "lego"}) {
        const Rig rig = load_rig(name);
        const Router& router = router_of(rig);
        for (const char* text : {"", "U", "R2 F'", "B U2 L'"}) {
            const Algorithm turns = parse_algorithm(text);
            EXPECT_EQ(router.time_for(turns), plain_time_for(router.model(), turns))
                << name << ' ' << text;
        }
    }
}

TEST(Router, MakesAnyMovesAndEndsHeldAsTheyWould) {
    Random random(1);
    for (const char* name : {"cubotino", "cubotino-base", "lego", "two-grippers"}) {
        const Rig rig = load_rig(name);
        for (int i = 0; i < 12; ++i) {
            Algorithm moves;
            while (std::ssize(moves) < i) {
                moves.emplace_back(all_faces[random() % 6], 1 + random() % 3, Layers(random() % 4));
            }
            ASSERT_EQ(Facelets().after(rig.mechanism->plan(moves).moves), Facelets().after(moves))
                << name << ' ' << to_string(moves);
        }
    }
}

TEST(Router, CarriesAMissingFaceToTheOtherSide) {
    const Rig rig = rig_with("gcode-marlin", "motors.U = false");
    const Algorithm moves = parse_algorithm("R U' F");
    const Plan plan = rig.mechanism->plan(moves);
    EXPECT_EQ(Facelets().after(plan.moves), Facelets().after(moves));
    EXPECT_EQ(std::ranges::count(plan.moves, Face::U, &Move::face), 0);
}

TEST(Model, RefusesAnActionInTheWrongState) {
    const Rig rig = load_rig("cubotino");
    const Model& model = router_of(rig).model();
    Plan plan = rig.mechanism->plan(parse_algorithm("D"));
    Route route = checked_route(plan, model);
    ASSERT_EQ(model.actions[route[0]].name, "close");
    route.erase(route.begin());
    plan.actions = route;
    EXPECT_THAT(error_of([&] { checked_route(plan, model); }).what(),
                HasSubstr("'turn' is not possible with the cover open"));
}

} // namespace
} // namespace cubist::robot::planning
