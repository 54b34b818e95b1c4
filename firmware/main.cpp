// The ATmega328P around `Board`: two timers, the serial port and the pins.
// The interrupts are a few instructions each, so the servos' pulses do not jitter.

#include "core/board.hpp"
#include "wiring.hpp"

#include <avr/interrupt.h>
#include <avr/sleep.h>

namespace firmware {
namespace {

constexpr uint32_t baud = 9600;
constexpr uint32_t counts_per_second = F_CPU / 8; // Of both timers.
constexpr uint16_t counts_per_microsecond = counts_per_second / 1000000;

// Shared with the interrupts. The main loop touches `received` only while they are off.
volatile uint8_t ticks_due = 0;
volatile Servo servos[motor_count] = {};
volatile uint8_t pulsing_servo = 0;
Ring<char, 16> received;

/// Survives a reset, but not a loss of power: then it is noise, and fails its check.
class GripMemory {
public:
    Servo recall(uint8_t motor) const {
        const bool is_sound = check_ == check_of(servos_[0], servos_[1]) &&
                              servos_[0] <= Servo::Clear && servos_[1] <= Servo::Clear;
        return is_sound ? servos_[motor] : Servo::Limp;
    }

    void keep(Servo first, Servo second) {
        servos_[0] = first;
        servos_[1] = second;
        check_ = check_of(first, second);
    }

private:
    static uint16_t check_of(Servo first, Servo second) {
        return 0xC0B1U ^ (static_cast<uint8_t>(first) << 8U | static_cast<uint8_t>(second));
    }

    volatile Servo servos_[motor_count];
    volatile uint16_t check_;
};

// CMakeLists.txt places this section out of the bootloader's reach.
GripMemory grip_memory __attribute__((section(".noinit")));

void start_hardware() {
    FirstArm::make_outputs();
    SecondArm::make_outputs();

    // A bootloader may have left the port at double speed.
    UCSR0A = 0;
    UBRR0 = F_CPU / 16 / baud - 1;
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);

    // Timer 2 gives the ticks.
    TCCR2A = _BV(WGM21);
    TCCR2B = _BV(CS21);
    OCR2A = counts_per_second / ticks_per_second - 1;
    TIMSK2 = _BV(OCIE2A);

    // Timer 1 starts a pulse every 10 ms, for each servo in turn.
    TCCR1A = 0;
    TCCR1B = _BV(WGM12) | _BV(CS11);
    OCR1A = counts_per_second / 100 - 1;
    TIMSK1 = _BV(OCIE1A) | _BV(OCIE1B);

    set_sleep_mode(SLEEP_MODE_IDLE);
    sleep_enable();
}

void start_servo_pulse() {
    constexpr uint16_t gripping = servo_microseconds(grab_degrees) * counts_per_microsecond;
    constexpr uint16_t clear = servo_microseconds(release_degrees) * counts_per_microsecond;
    const uint8_t motor = 1 - pulsing_servo;
    pulsing_servo = motor;
    const Servo servo = servos[motor];
    FirstArm::ServoPin::set(servo != Servo::Limp && motor == 0);
    SecondArm::ServoPin::set(servo != Servo::Limp && motor == 1);
    OCR1B = servo == Servo::Gripping ? gripping : clear;
}

void end_servo_pulse() {
    FirstArm::ServoPin::set(false);
    SecondArm::ServoPin::set(false);
}

void receive_byte() {
    // In the place of a damaged or lost byte goes one that no command has, to spoil its line.
    const bool is_damaged = (UCSR0A & (_BV(FE0) | _BV(DOR0))) != 0;
    const auto byte = static_cast<char>(UDR0);
    if (received.room() > 0) {
        received.push(is_damaged || received.room() == 1 ? '#' : byte);
    }
}

template <class Pins> void drive(const Stepper& stepper) {
    Pins::DirPin::set(stepper.is_clockwise() == clockwise_level);
    Pins::StepPin::set(stepper.step_level());
}

void tick(Board& board) {
    board.tick();
    drive<FirstArm>(board.stepper(0));
    drive<SecondArm>(board.stepper(1));
    if (servos[0] != board.servo(0) || servos[1] != board.servo(1)) {
        grip_memory.keep(board.servo(0), board.servo(1));
        servos[0] = board.servo(0);
        servos[1] = board.servo(1);
    }
    if (board.has_reply() && (UCSR0A & _BV(UDRE0)) != 0) {
        UDR0 = board.take_reply_byte();
    }
}

[[noreturn]] void run() {
    Board board(board_identity, grip_memory.recall(0), grip_memory.recall(1));
    start_hardware();
    for (;;) {
        cli();
        if (ticks_due > 0) {
            ticks_due = ticks_due - 1;
            sei();
            tick(board);
        } else if (!received.is_empty()) {
            const char byte = received.pop();
            sei();
            board.receive(byte);
        } else {
            // No interrupt can come between these two, so none is slept through.
            sei();
            sleep_cpu();
        }
    }
}

} // namespace
} // namespace firmware

ISR(TIMER2_COMPA_vect) { firmware::ticks_due = firmware::ticks_due + 1; }
ISR(TIMER1_COMPA_vect) { firmware::start_servo_pulse(); }
ISR(TIMER1_COMPB_vect) { firmware::end_servo_pulse(); }
ISR(USART_RX_vect) { firmware::receive_byte(); }

int main() { firmware::run(); }
