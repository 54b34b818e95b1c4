#include "cubist/robot/six_motor/drive.hpp"

#include <algorithm>

namespace cubist::robot::six_motor {

Drive::Drive(const Settings& settings, std::unique_ptr<OutputLines> lines, Clock& clock,
             StopSignal& stop)
    : settings_(settings), lines_(std::move(lines)), clock_(clock), stop_(stop),
      levels_(settings.all_off) {
    for (const auto& [face, motor] : settings.motors) {
        motors_[face] = motor.driver.make_motor(
            [this, own = &motor](Levels levels) { write(own->within(levels_, levels)); }, clock);
    }
}

void Drive::write(Levels levels) {
    levels_ = levels;
    lines_->write(levels);
}

void Drive::coils_off() { write(settings_.all_off); }

/// Aims the motor for its next step, and sets the deadline of that or of its release.
void Drive::prepare(Runner& runner) {
    const Motion& motion = *runner.motion;
    Time delay = motion.dwell;
    if (runner.next < motion.steps.size()) {
        const Step& step = motion.steps[runner.next];
        delay = step.delay;
        if (step.direction != runner.direction) {
            runner.direction = step.direction;
            motors_[motion.face]->engage(step.direction *
                                         settings_.motors.at(motion.face).clockwise);
        }
    }
    // A deadline follows from the last, so the delays of waking up do not add up. A long one is
    // not made up for, since the motor would lose a burst of steps.
    runner.deadline = std::max(runner.deadline + delay, clock_.now() + delay * 4 / 5);
}

/// Does what is due next.
void Drive::advance(std::vector<Runner>& runners, Algorithm& completed) {
    const auto runner = std::ranges::min_element(runners, {}, &Runner::deadline);
    const Motion& motion = *runner->motion;
    clock_.sleep_until(runner->deadline);
    if (runner->next == motion.steps.size()) {
        if (motion.move) {
            completed.push_back(*motion.move);
        }
        runners.erase(runner);
        motors_[motion.face]->release();
        return;
    }
    stop_.check();
    motors_[motion.face]->step();
    runner->travelled += runner->direction;
    ++runner->next;
    prepare(*runner);
}

void Drive::run(const Stroke& stroke, Algorithm& completed) {
    std::vector<Runner> runners;
    try {
        stop_.check();
        write(levels_ & ~settings_.shared_enable);
        const Time start = clock_.now();
        for (const Motion& motion : stroke) {
            prepare(runners.emplace_back(Runner{&motion, 0, start}));
        }
        while (!runners.empty()) {
            advance(runners, completed);
        }
        coils_off();
    } catch (const Error& error) {
        std::vector<MidTurn> mid_turn;
        for (const Runner& runner : runners) {
            if (runner.motion->move && runner.next == runner.motion->steps.size()) {
                completed.push_back(*runner.motion->move);
            } else if (runner.travelled != 0) {
                mid_turn.push_back({runner.motion->face, runner.travelled});
            }
        }
        try {
            coils_off();
        } catch (const Error& failure) {
            throw Halt({failure.code(), std::string(failure.what()) + ", so switch the motors off"},
                       completed, mid_turn);
        }
        throw Halt(error, completed, mid_turn);
    } catch (...) {
        coils_off();
        throw;
    }
    clock_.sleep_for(settings_.rest);
}

} // namespace cubist::robot::six_motor
