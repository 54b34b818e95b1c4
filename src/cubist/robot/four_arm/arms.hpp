#pragma once

#include "cubist/robot/four_arm/boards.hpp"
#include "cubist/robot/robot.hpp"

namespace cubist::robot::four_arm {

/// The plan that carries out `actions` from all arms gripping, once they have passed the checker.
Plan plan_of(const Drive& drive, const Actions& actions);

/// The four-arm robot. No job lets go of the cube, except `release`.
class Arms : public Robot {
public:
    /// Connects to the boards, and again after each halt. The clock and the signal must outlive it.
    Arms(Drive drive, PortOpener open, Clock& clock, StopSignal& stop);

    void execute(const Plan& plan, const MoveProgress& on_move) override;
    void show(const std::vector<Algorithm>& poses,
              const std::function<void(std::size_t)>& look) override;
    void jog(Face face, int steps) override;
    void grab() override;
    void release() override;

private:
    /// Halts both boards if `job` fails in any way.
    void guard(const std::function<void()>& job);
    /// Checks them all before it sends the first.
    void carry_out(const std::vector<Batch>& batches, const MoveProgress& on_move = {});
    /// Squares the arms that a stop left mid-turn, and closes those that may be open.
    void grip_with_all();
    /// A batch for those of `arms` whose servos are not known to be so already.
    Batch aim(Servo servo, const std::vector<int>& arms) const;

    Drive drive_;
    PortOpener open_;
    Clock& clock_;
    StopSignal& stop_;
    std::unique_ptr<Boards> boards_;
    /// In the present job.
    Algorithm completed_;
    /// Whether the batch under way rotates a 3x3x3.
    bool is_rolling_ = false;
};

} // namespace cubist::robot::four_arm
