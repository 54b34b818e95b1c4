#pragma once

#include "cubist/robot/planning/router.hpp"
#include "cubist/robot/robot.hpp"

namespace cubist::robot {

/// A robot that is told its model's actions one at a time. Each job starts and ends in the model's
/// start state. A stop is heard between actions, and during them if the kind of robot can halt.
class ActingRobot : public Robot {
public:
    /// Both must outlive it.
    ActingRobot(const planning::Router& router, StopSignal& stop) : router_(router), stop_(stop) {}

    void execute(const Plan& plan, const MoveProgress& on_move) override;
    void show(const std::vector<Algorithm>& poses,
              const std::function<void(std::size_t)>& look) override;

protected:
    virtual void begin_job() {}
    /// Returns when the action is complete.
    virtual void perform(int action) = 0;
    virtual void end_job() {}
    /// Makes the machine safe after a stop or a fault, and does not throw. `in_hand` is the action
    /// that was cut short, if any. If the cube is no longer known, it gives advice for a person.
    virtual std::string abandon_job(std::optional<int> in_hand) = 0;

    /// Runs `job` between `begin_job` and `end_job`. Throws a `Halt` once anything has moved.
    void guard(const std::function<void()>& job);
    /// Takes the machine back to its start, whatever the stop signal says.
    void park();

    const planning::Model& model() const { return router_.model(); }
    int state() const { return state_; }
    StopSignal& stop() const { return stop_; }

private:
    void act(int action);
    void follow(const planning::Route& route, const MoveProgress& on_move = {});

    const planning::Router& router_;
    StopSignal& stop_;
    // Of the present job.
    int state_ = planning::Model::start;
    std::optional<int> in_hand_;
    Algorithm completed_;
};

} // namespace cubist::robot
