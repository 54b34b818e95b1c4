#include "core/board.hpp"

#include <string.h>

namespace firmware {
namespace {

/// Kept free of errors and greetings, so that a flood of lines does not crowd out the rest.
constexpr uint8_t reserved_reply_bytes = 64;

} // namespace

Board::Board(uint8_t identity, Servo first, Servo second) : identity_(identity) {
    arms_[0].servo = first;
    arms_[1].servo = second;
    greet();
}

void Board::receive(char byte) { obey(reader_.receive(byte)); }

void Board::obey(const Command& command) {
    switch (command.verb) {
    case Verb::Nothing: break;
    case Verb::Hello: greet(); break;
    case Verb::Stop: stop(); break;
    case Verb::Ramp:
        acceleration_ = command.amount;
        reply("ok", nullptr, 0, reserved_reply_bytes);
        break;
    case Verb::Turn:
    case Verb::Jog:
    case Verb::Grab:
    case Verb::Release:
        if (waiting_.room() > 0) {
            waiting_.push(command);
        } else {
            refuse("error full");
        }
        break;
    case Verb::BadSyntax: refuse("error syntax"); break;
    case Verb::OutOfRange: refuse("error range"); break;
    case Verb::TooLong: refuse("error long"); break;
    }
}

void Board::tick() {
    for (uint8_t motor = 0; motor < motor_count; ++motor) {
        Arm& arm = arms_[motor];
        arm.stepper.tick();
        if (arm.servo_ticks_left > 0) {
            --arm.servo_ticks_left;
        } else if (arm.doing != Verb::Nothing && !arm.stepper.is_moving()) {
            arm.doing = Verb::Nothing;
            const uint8_t numbers[] = {motor, arm.stepper.position()};
            reply("done", numbers, sizeof numbers);
        }
    }
    // After the steppers' turn, so that DIR is set at least a tick before the first pulse.
    if (!waiting_.is_empty() && may_start(waiting_.front())) {
        start(waiting_.pop());
    }
}

/// The two arms may do the same thing together. Otherwise a command waits for those before it:
/// a release for the grab that takes over the cube, and a turn for the release that makes room.
bool Board::may_start(const Command& command) const {
    const Verb other = arms_[1 - command.motor].doing;
    return arms_[command.motor].doing == Verb::Nothing &&
           (other == Verb::Nothing || other == command.verb);
}

void Board::start(const Command& command) {
    Arm& arm = arms_[command.motor];
    arm.doing = command.verb;
    if (command.verb == Verb::Turn) {
        arm.stepper.start(arm.stepper.steps_for(command.amount), command.rpm, acceleration_);
    } else if (command.verb == Verb::Jog) {
        arm.stepper.start(command.amount, command.rpm, acceleration_);
        arm.stepper.end_at_origin();
    } else {
        arm.servo = command.verb == Verb::Grab ? Servo::Gripping : Servo::Clear;
        arm.servo_ticks_left = static_cast<uint16_t>(command.amount) * (ticks_per_second / 1000U);
    }
}

/// The servos keep their pulses, and so their hold on the cube.
void Board::stop() {
    waiting_.clear();
    for (Arm& arm : arms_) {
        arm.stepper.halt();
        arm.doing = Verb::Nothing;
        arm.servo_ticks_left = 0;
    }
    const uint8_t numbers[] = {static_cast<uint8_t>(servo(0)), stepper(0).position(),
                               static_cast<uint8_t>(servo(1)), stepper(1).position()};
    reply("stopped", numbers, sizeof numbers);
}

void Board::greet() {
    const uint8_t numbers[] = {protocol_version, identity_};
    reply("cubist-arms", numbers, sizeof numbers, reserved_reply_bytes);
}

void Board::refuse(const char* reason) { reply(reason, nullptr, 0, reserved_reply_bytes); }

void Board::reply(const char* words, const uint8_t* numbers, uint8_t count, uint8_t spare) {
    if (replies_.room() < strlen(words) + count * strlen(" 255") + strlen("\n") + spare) {
        return;
    }
    for (; *words != '\0'; ++words) {
        replies_.push(*words);
    }
    for (uint8_t i = 0; i < count; ++i) {
        replies_.push(' ');
        for (uint8_t unit = 100; unit > 0; unit /= 10) {
            if (numbers[i] >= unit || unit == 1) {
                replies_.push(static_cast<char>('0' + numbers[i] / unit % 10));
            }
        }
    }
    replies_.push('\n');
}

} // namespace firmware
