#pragma once

// Moves as timed steps. The same schedule predicts a plan's time and drives the motors.

#include "cubist/robot/six_motor/settings.hpp"

namespace cubist::robot::six_motor {

struct Step {
    /// Since the step before, or since the coils went on.
    Time delay;
    /// 1 for clockwise, else -1.
    int direction;
};

/// What one motor does without a pause.
struct Motion {
    Face face = Face::U;
    std::vector<Step> steps;
    /// For the rotor to follow the last step, before the coils go off.
    Time dwell{};
    /// Nothing for a jog.
    std::optional<Move> move;
};

/// Motions that start together: one, or those of opposite faces.
using Stroke = std::vector<Motion>;

/// These throw `InvalidArgument` for a face without a motor.
Motion jog_motion(const Settings& settings, Face face, int steps);
Motion turn_motion(const Settings& settings, Move move);

/// Merged face turns that do the same as `moves`, but for how the cube ends up held. With five
/// motors, the sixth face's layer is carried to the opposite side, and turned there.
Algorithm motor_moves(const Settings& settings, const Algorithm& moves);

/// Splits face turns into those that are made at once.
std::vector<Algorithm> simultaneous(const Settings& settings, const Algorithm& moves);

/// How long face turns take.
Time duration_of(const Settings& settings, const Algorithm& moves);

} // namespace cubist::robot::six_motor
