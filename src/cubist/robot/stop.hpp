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

    /// For a robot that cannot tell where it stopped. `advice` says why, and what to do.
    static Halt losing_track(const Error& cause, Algorithm completed, const std::string& advice);

    /// Whether the completed moves and the faces in mid-turn tell all that happened to the cube.
    bool knows_cube() const { return advice_.empty(); }
    const std::string& advice() const { return advice_; }
    const Error& cause() const { return cause_; }
    const Algorithm& completed() const { return completed_; }
    const std::vector<MidTurn>& mid_turn() const { return mid_turn_; }

private:
    Halt(const Error& cause, Algorithm completed, const std::string& message, std::string advice)
        : Error(cause.code(), message), cause_(cause), completed_(std::move(completed)),
          advice_(std::move(advice)) {}

    Error cause_;
    Algorithm completed_;
    std::vector<MidTurn> mid_turn_;
    std::string advice_;
};

} // namespace cubist::robot
