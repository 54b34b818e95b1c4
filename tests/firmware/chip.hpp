#pragma once

// An ATmega328P in libsimavr, running a compiled image and seen only through its pins.

#include <array>
#include <chrono>
#include <deque>
#include <functional>
#include <string>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): simavr's own names.
struct avr_t;
struct avr_irq_t;
// NOLINTEND(readability-identifier-naming)

namespace cubist::testing {

class Chip {
public:
    using Time = std::chrono::nanoseconds;

    /// By Arduino pin numbers.
    using PinHandler = std::function<void(int pin, bool level)>;

    /// `image` is a name such as "original-0". The .hex file is loaded, as avrdude would.
    Chip(const std::string& image, PinHandler on_pin);
    ~Chip();
    Chip(const Chip&) = delete;
    Chip& operator=(const Chip&) = delete;

    /// The bytes arrive at 9600 baud, while the chip runs.
    void send(std::string_view bytes);
    /// Throws if the firmware crashes.
    void run_until(Time end);
    void run_for(Time span) { run_until(now() + span); }
    bool has_heard_all() const { return unsent_.empty(); }
    /// What it has sent since the last call.
    std::string take_output();

    /// As the reset pin does: memory keeps its content, except where a bootloader writes.
    void hold_in_reset(Time end);
    Time now() const;
    bool level(int pin) const { return levels_.at(pin); }
    /// From the registers, since the simulated port takes any rate.
    double baud() const;

private:
    static constexpr int pin_count = 14;

    struct Watch {
        Chip* chip;
        int pin;
    };

    void configure();

    avr_t* avr_;
    avr_irq_t* input_;
    PinHandler on_pin_;
    std::array<Watch, pin_count> watches_{};
    std::array<bool, pin_count> levels_{};
    std::deque<char> unsent_;
    std::string output_;
    Time next_byte_{};
};

/// The pins of a wiring, by motor.
struct Wiring {
    std::string name;
    std::array<int, 2> dir;
    std::array<int, 2> step;
    std::array<int, 2> servo;
    int grab_degrees;
    int release_degrees;

    /// The pulse that Arduino's servo library makes for an angle.
    static double microseconds(int degrees) { return 544 + degrees * (2400.0 - 544) / 180; }
};

inline const Wiring original_wiring{"original", {3, 7}, {4, 8}, {5, 6}, 60, 120};
inline const Wiring later_wiring{"later", {11, 9}, {12, 10}, {7, 8}, 85, 130};

} // namespace cubist::testing
