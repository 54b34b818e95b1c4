#include "cubist/cube/error.hpp"
#include "cubist/robot/six_motor/motor.hpp"

#include <utility>

namespace cubist::robot::six_motor {
namespace {

using namespace std::chrono_literals;

constexpr Levels step_line = 1;
constexpr Levels forwards = 2;
constexpr Levels disabled = 4;

/// An A4988 needs 1 us, and a DRV8825 1.9 us.
constexpr Time shortest_pulse = 2us;

class StepDirMotor : public Motor {
public:
    StepDirMotor(Port port, Clock& clock) : port_(std::move(port)), clock_(clock) {}

    void engage(int direction) override {
        levels_ = direction > 0 ? forwards : 0;
        port_(levels_);
    }
    void step() override {
        port_(levels_ | step_line);
        clock_.sleep_for(2 * shortest_pulse);
        port_(levels_);
    }
    void release() override { port_(disabled); }

private:
    Port port_;
    Clock& clock_;
    Levels levels_ = 0;
};

class StepDirRotor : public Rotor {
public:
    int follow(Levels levels, Time now) override {
        const Levels changed = levels ^ std::exchange(levels_, levels);
        if (changed == 0) {
            return 0;
        }
        const bool hasty = now - std::exchange(last_change_, now) < shortest_pulse;
        if ((changed & step_line) == 0 || !is_powered()) {
            return 0;
        }
        if (hasty || changed != step_line) {
            throw Error(ErrorCode::DeviceError, "had STEP change too soon after a line did");
        }
        const int direction = (levels & forwards) != 0 ? 1 : -1;
        return (levels & step_line) != 0 ? direction : 0;
    }
    bool is_powered() const override { return (levels_ & disabled) == 0; }

private:
    Levels levels_ = disabled;
    Time last_change_{};
};

} // namespace

Driver step_dir_driver() {
    return {
        .name = "step-dir",
        .least_lines = 2,
        .most_lines = 3,
        .rest = disabled,
        .shortest_step = 50us,
        .shortest_start = 0us,
        .make_motor = [](Port port, Clock& clock) -> std::unique_ptr<Motor> {
            return std::make_unique<StepDirMotor>(std::move(port), clock);
        },
        .make_rotor = []() -> std::unique_ptr<Rotor> { return std::make_unique<StepDirRotor>(); }};
}

} // namespace cubist::robot::six_motor
