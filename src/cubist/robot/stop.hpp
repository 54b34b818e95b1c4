#pragma once

#include "cubist/cube/algorithm.hpp"
#include "cubist/cube/error.hpp"
#include "cubist/robot/gpio.hpp"

#include <atomic>
#include <functional>

namespace cubist::robot {

/// Whether a job must end: its caller's flag is set, or the stop button was pressed.
class StopSignal {
public:
    void attach(std::unique_ptr<Button> button) { button_ = std::move(button); }
    bool has_button() const { return button_ != nullptr; }
    /// `flag` may be null.
    void follow(const std::atomic<bool>* flag) { flag_ = flag; }
    void forget_presses();

    /// Cheap enough to ask at every step. A press counts until it is forgotten.
    bool requested();
    /// "stopped" or "stopped by the button".
    std::string cause() const { return pressed_ ? "stopped by the button" : "stopped"; }
    /// Throws `Cancelled` if a stop is requested.
    void check();

private:
    std::unique_ptr<Button> button_;
    const std::atomic<bool>* flag_ = nullptr;
    bool pressed_ = false;
};

/// A face that stands between two positions.
struct MidTurn {
    Face face = Face::U;
    /// Clockwise motor steps since its last completed move.
    int steps = 0;

    bool operator==(const MidTurn&) const = default;
};

/// The error of a robot that was moving, with the state in which it left the cube.
class Halt : public Error {
public:
    /// The message is that of `cause`, then what was completed, then how to realign the faces.
    /// `way_back` is the robot's `Mechanism::way_back`.
    Halt(const Error& cause, Algorithm completed, std::vector<MidTurn> mid_turn = {},
         const std::function<int(int steps)>& way_back = std::negate());

    const Error& cause() const { return cause_; }
    const Algorithm& completed() const { return completed_; }
    const std::vector<MidTurn>& mid_turn() const { return mid_turn_; }

private:
    Error cause_;
    Algorithm completed_;
    std::vector<MidTurn> mid_turn_;
};

} // namespace cubist::robot
