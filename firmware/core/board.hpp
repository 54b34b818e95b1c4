#pragma once

#include "core/command.hpp"
#include "core/ring.hpp"
#include "core/stepper.hpp"

namespace firmware {

constexpr int16_t usual_acceleration = 3000;

/// A limp servo gets no pulses, and stays where it was left.
enum class Servo : uint8_t { Limp, Gripping, Clear };

/// All that a board does, without its hardware: bytes and ticks in, bytes and levels out.
/// The host's simulator runs this same class.
class Board {
public:
    /// The servos start as they were before a reset, so that a reset does not drop the cube.
    Board(uint8_t identity, Servo first, Servo second);

    void receive(char byte);
    /// To be called `ticks_per_second` times a second.
    void tick();

    bool has_reply() const { return !replies_.is_empty(); }
    char take_reply_byte() { return replies_.pop(); }

    bool is_idle() const {
        return waiting_.is_empty() && arms_[0].doing == Verb::Nothing &&
               arms_[1].doing == Verb::Nothing;
    }
    const Stepper& stepper(uint8_t motor) const { return arms_[motor].stepper; }
    Servo servo(uint8_t motor) const { return arms_[motor].servo; }

private:
    struct Arm {
        Stepper stepper;
        Servo servo = Servo::Limp;
        Verb doing = Verb::Nothing;
        uint16_t servo_ticks_left = 0;
    };

    void obey(const Command& command);
    bool may_start(const Command& command) const;
    void start(const Command& command);
    void stop();

    void greet();
    void refuse(const char* reason);
    /// A whole line, or nothing if it does not fit with `spare` bytes left over.
    void reply(const char* words, const uint8_t* numbers, uint8_t count, uint8_t spare = 0);

    uint8_t identity_;
    int16_t acceleration_ = usual_acceleration;
    Arm arms_[motor_count];
    LineReader reader_;
    Ring<Command, 32> waiting_;
    Ring<char, 128> replies_;
};

} // namespace firmware
