#include "cubist/cube/error.hpp"
#include "cubist/robot/six_motor/motor.hpp"

namespace cubist::robot::six_motor {
namespace {

constexpr int phases = 8;

/// One coil in the even phases, and that with the next in the odd ones.
constexpr Levels coils_in(int phase) {
    return Levels{1} << (phase / 2) | Levels{1} << ((phase + 1) / 2 % 4);
}

class FourWireMotor : public Motor {
public:
    explicit FourWireMotor(Port port) : port_(std::move(port)) {}

    void engage(int direction) override {
        direction_ = direction;
        port_(coils_in(phase_));
    }
    void step() override {
        phase_ = (phase_ + direction_ + phases) % phases;
        port_(coils_in(phase_));
    }
    void release() override { port_(0); }

private:
    Port port_;
    int phase_ = 0;
    int direction_ = 1;
};

class FourWireRotor : public Rotor {
public:
    int follow(Levels levels, Time /*now*/) override {
        powered_ = levels != 0;
        if (!powered_) {
            return 0;
        }
        const int phase = phase_of(levels);
        // Before the first pulse, nothing is known of where the rotor stands.
        const int ahead = (phase - phase_.value_or(phase) + phases) % phases;
        phase_ = phase;
        if (ahead > 1 && ahead < phases - 1) {
            throw Error(ErrorCode::DeviceError, "skipped a phase");
        }
        return ahead > 1 ? -1 : ahead;
    }
    bool is_powered() const override { return powered_; }

private:
    static int phase_of(Levels levels) {
        for (int phase = 0; phase < phases; ++phase) {
            if (coils_in(phase) == levels) {
                return phase;
            }
        }
        throw Error(ErrorCode::DeviceError, "has opposing coils on");
    }

    std::optional<int> phase_;
    bool powered_ = false;
};

} // namespace

Driver four_wire_driver() {
    return {
        .name = "four-wire",
        .least_lines = 4,
        .most_lines = 4,
        .rest = 0,
        .shortest_step = std::chrono::microseconds(500),
        // Data sheets of the 28BYJ-48 promise a start at 500 or 600 steps a second, without a load.
        .shortest_start = std::chrono::microseconds(2000),
        .make_motor = [](Port port, Clock& /*clock*/) -> std::unique_ptr<Motor> {
            return std::make_unique<FourWireMotor>(std::move(port));
        },
        .make_rotor = []() -> std::unique_ptr<Rotor> { return std::make_unique<FourWireRotor>(); }};
}

} // namespace cubist::robot::six_motor
