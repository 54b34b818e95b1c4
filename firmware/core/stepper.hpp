#pragma once

#include <stdint.h>

namespace firmware {

constexpr int16_t ticks_per_second = 10000;
constexpr int16_t steps_per_turn = 200;
/// A ramp begins and ends at this speed, which the motors reach from rest.
constexpr int16_t starting_rpm = 50;

/// The STEP and DIR levels of one motor, a tick at a time. It only adds and compares.
class Stepper {
public:
    /// The whole steps for a turn. What is rounded off is carried into the next.
    int16_t steps_for(int16_t degrees);
    /// Positive is clockwise. `acceleration` is in rpm a second, or 0 for no ramp.
    void start(int16_t steps, int16_t rpm, int16_t acceleration);
    void tick();
    void halt();
    /// Makes the end of the move that has just started position 0.
    void end_at_origin();

    bool is_moving() const { return steps_left_ > 0 || step_level_; }
    bool step_level() const { return step_level_; }
    bool is_clockwise() const { return is_clockwise_; }
    /// Clockwise steps from the origin: 0..199.
    uint8_t position() const { return position_; }

private:
    void step();

    // Speeds are in rpm times `ticks_per_second`, so an acceleration adds to them exactly.
    int32_t speed_ = 0;
    int32_t least_speed_ = 0;
    int32_t top_speed_ = 0;
    int32_t phase_ = 0;
    int16_t acceleration_ = 0;
    int16_t steps_left_ = 0;
    int16_t ramp_steps_ = 0; ///< How many it took to speed up, and so will take to slow down.
    int16_t carry_ = 0;      ///< In 360ths of a step.
    uint8_t position_ = 0;
    bool is_clockwise_ = false;
    bool step_level_ = false;
};

} // namespace firmware
