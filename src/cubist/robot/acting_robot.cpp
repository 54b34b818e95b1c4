#include "cubist/robot/acting_robot.hpp"

#include "cubist/robot/planned_mechanism.hpp"

namespace cubist::robot {

void ActingRobot::execute(const Plan& plan, const MoveProgress& on_move) {
    const planning::Route& route = checked_route(plan, model());
    const planning::Route parking = router_.route({}, {.from = model().replay(route)}).value();
    guard([&] {
        follow(route, on_move);
        for (const int action : parking) {
            act(action);
        }
    });
}

void ActingRobot::show(const std::vector<Algorithm>& poses,
                       const std::function<void(std::size_t)>& look) {
    // Each way goes straight from one pose to the next, and all are replayed before the first.
    std::vector<planning::Route> ways;
    int from = planning::Model::start;
    Algorithm back;
    for (std::size_t i = 0; i <= poses.size(); ++i) {
        const Algorithm pose = i < poses.size() ? poses[i] : Algorithm();
        const int to = i < poses.size() ? model().look : planning::Model::start;
        const std::optional<planning::Route> way = router_.route(back + pose, {from, to, true});
        const Facelets cube(model().size);
        if (!way || model().replay(*way, from) != to ||
            cube.after(model().moves_of(*way)) != cube.after(back + pose)) {
            throw Error(ErrorCode::InvalidArgument,
                        "the robot cannot go from each of the scan's poses to the next");
        }
        ways.push_back(*way);
        from = to;
        back = inverse(pose);
    }
    guard([&] {
        for (std::size_t i = 0; i < poses.size(); ++i) {
            follow(ways[i]);
            look(i);
        }
        follow(ways.back());
    });
}

void ActingRobot::guard(const std::function<void()>& job) {
    state_ = planning::Model::start;
    in_hand_.reset();
    completed_.clear();
    try {
        begin_job();
        job();
        end_job();
    } catch (const Error& error) {
        if (const std::string advice = abandon_job(in_hand_); !advice.empty()) {
            throw Halt::losing_track(error, completed_, advice);
        }
        if (completed_.empty()) {
            throw;
        }
        throw Halt(error, completed_);
    } catch (...) {
        abandon_job(in_hand_);
        throw;
    }
}

void ActingRobot::act(int action) {
    const int next = model().replay({action}, state_);
    in_hand_ = action;
    perform(action);
    in_hand_.reset();
    state_ = next;
    completed_ += model().actions[action].moves;
}

void ActingRobot::park() {
    for (const int action : model().way_home(state_)) {
        act(action);
    }
}

void ActingRobot::follow(const planning::Route& route, const MoveProgress& on_move) {
    for (const int action : route) {
        stop_.check();
        act(action);
        if (on_move && !model().actions[action].moves.empty()) {
            on_move(completed_.size());
        }
    }
}

} // namespace cubist::robot
