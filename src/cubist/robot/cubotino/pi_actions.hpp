#pragma once

// What the two servos of the Pi version can do, with the pulses and waits of its own program.

#include "cubist/robot/cubotino/servo_settings.hpp"
#include "cubist/robot/planning/model.hpp"

namespace cubist::robot::cubotino {

inline constexpr std::chrono::milliseconds servo_period{20};

enum class Servo { Cover, Holder };
/// `Flip` has the lifter up, and `Read` has the camera over the cube.
enum class Cover { Open, Closed, Flip, Read };

/// The holder's stop is 0, 1 or 2, as in `ServoSettings::Holder`.
struct Posture {
    static constexpr int home = 1;

    Cover cover = Cover::Open;
    int stop = home;

    /// The open cover with the holder at home is the model's start.
    int state() const { return 3 * static_cast<int>(cover) + (stop + 2) % 3; }
    static Posture of(int state) { return {static_cast<Cover>(state / 3), (state + 1) % 3}; }
};

/// A new pulse for a servo, and the wait after it.
struct Stroke {
    Servo servo;
    Time pulse;
    Time wait;
};

struct PiActions {
    /// With `closes_in_one_step`, the cover does not pause on its way down from a flip.
    PiActions(const ServoSettings& settings, bool closes_in_one_step);

    /// An action's one line is its code, if it has one.
    planning::Model model;
    /// For each of its actions.
    std::vector<std::vector<Stroke>> strokes;
};

} // namespace cubist::robot::cubotino
