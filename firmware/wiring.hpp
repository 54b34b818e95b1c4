#pragma once

// What differs between builds. firmware/CMakeLists.txt defines the macros.

#include <avr/io.h>
#include <stdint.h>

namespace firmware {

/// An output, by its number on an Arduino Uno or Nano. A0 to A5 are 14 to 19.
template <uint8_t Number> struct Pin {
    static_assert(Number >= 2 && Number <= 19, "pins are 2 to 19: 0 and 1 are the serial port");

    // Each of these compiles to one instruction, so an interrupt cannot spoil a neighbouring pin.
    static void make_output() { by_port(DDRD, DDRB, DDRC) |= mask; }
    static void set(bool is_high) {
        if (is_high) {
            by_port(PORTD, PORTB, PORTC) |= mask;
        } else {
            by_port(PORTD, PORTB, PORTC) &= static_cast<uint8_t>(~mask);
        }
    }

private:
    using Register = volatile uint8_t;
    static constexpr uint8_t mask = 1 << (Number < 14 ? Number % 8 : Number - 14);

    static Register& by_port(Register& d, Register& b, Register& c) {
        if (Number < 8) {
            return d;
        }
        return Number < 14 ? b : c;
    }
};

template <uint8_t Dir, uint8_t Step, uint8_t Servo> struct ArmPins {
    using DirPin = Pin<Dir>;
    using StepPin = Pin<Step>;
    using ServoPin = Pin<Servo>;

    static void make_outputs() {
        DirPin::make_output();
        StepPin::make_output();
        ServoPin::make_output();
    }
};

using FirstArm = ArmPins<DIR_0, STEP_0, SERVO_0>;
using SecondArm = ArmPins<DIR_1, STEP_1, SERVO_1>;

constexpr uint8_t board_identity = BOARD;
constexpr bool clockwise_level = CLOCKWISE_LEVEL != 0;

/// On the scale of Arduino's servo library, to which the original's angles belong.
constexpr uint16_t servo_microseconds(uint32_t degrees) {
    return static_cast<uint16_t>(544 + degrees * (2400 - 544) / 180);
}

constexpr uint32_t grab_degrees = GRAB_DEGREES;
constexpr uint32_t release_degrees = RELEASE_DEGREES;
static_assert(grab_degrees <= 180, "a servo's angle is 0 to 180");
static_assert(release_degrees <= 180, "a servo's angle is 0 to 180");

} // namespace firmware
