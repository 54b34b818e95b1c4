#include "core/stepper.hpp"

namespace firmware {
namespace {

constexpr int32_t one_rpm = ticks_per_second;
constexpr int32_t phase_of_a_step = one_rpm * 60 / steps_per_turn * ticks_per_second;

int32_t clamp(int32_t value, int32_t least, int32_t most) {
    if (value < least) {
        return least;
    }
    return value > most ? most : value;
}

} // namespace

int16_t Stepper::steps_for(int16_t degrees) {
    const int32_t wanted = int32_t{degrees} * steps_per_turn + carry_;
    const int32_t steps = (wanted + (wanted < 0 ? -180 : 180)) / 360;
    carry_ = static_cast<int16_t>(wanted - steps * 360);
    return static_cast<int16_t>(steps);
}

void Stepper::start(int16_t steps, int16_t rpm, int16_t acceleration) {
    is_clockwise_ = steps == 0 ? is_clockwise_ : steps > 0;
    steps_left_ = static_cast<int16_t>(steps < 0 ? -steps : steps);
    acceleration_ = acceleration;
    top_speed_ = rpm * one_rpm;
    least_speed_ = acceleration > 0 && rpm > starting_rpm ? starting_rpm * one_rpm : top_speed_;
    speed_ = least_speed_;
    phase_ = 0;
    ramp_steps_ = 0;
}

void Stepper::tick() {
    step_level_ = false;
    if (steps_left_ == 0) {
        return;
    }
    const bool is_slowing = steps_left_ <= ramp_steps_;
    speed_ =
        clamp(speed_ + (is_slowing ? -acceleration_ : acceleration_), least_speed_, top_speed_);
    phase_ += speed_;
    if (phase_ >= phase_of_a_step) {
        phase_ -= phase_of_a_step;
        ramp_steps_ += !is_slowing && speed_ < top_speed_ ? 1 : 0;
        step();
    }
}

void Stepper::step() {
    step_level_ = true;
    --steps_left_;
    const int16_t next = position_ + (is_clockwise_ ? 1 : steps_per_turn - 1);
    position_ = static_cast<uint8_t>(next < steps_per_turn ? next : next - steps_per_turn);
}

void Stepper::halt() {
    if (steps_left_ > 0) {
        steps_left_ = 0;
        carry_ = 0;
    }
}

void Stepper::end_at_origin() {
    const int16_t ahead = steps_left_ % steps_per_turn;
    position_ = static_cast<uint8_t>(is_clockwise_ && ahead > 0 ? steps_per_turn - ahead : ahead);
    carry_ = 0;
}

} // namespace firmware
