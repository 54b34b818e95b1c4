#pragma once

#include "cubist/robot/cubotino/pi_actions.hpp"
#include "cubist/robot/planning/router.hpp"
#include "cubist/robot/pwm.hpp"
#include "cubist/robot/robot.hpp"

namespace cubist::robot::cubotino {

struct PiOutputs {
    std::unique_ptr<PwmOutput> cover;
    std::unique_ptr<PwmOutput> holder;
    /// Null if there is none.
    std::unique_ptr<PwmOutput> lamp;
    /// For the lamp, while a picture is taken.
    Time lamp_pulse{};
};

/// However a job ends, it leaves the cover open and the servos without pulses. A stop lets the
/// action in hand finish, and takes the holder home. The references must outlive the robot.
std::unique_ptr<Robot> open_pi_robot(const planning::Router& router, const PiActions& actions,
                                     const ServoSettings& settings, PiOutputs outputs,
                                     const Surroundings& surroundings);

} // namespace cubist::robot::cubotino
