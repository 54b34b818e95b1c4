#include "cubist/robot/six_motor/settings.hpp"

#include <algorithm>

namespace cubist::robot::six_motor {
namespace {

constexpr double longest_delay_us = 200'000;
/// A motor that starts at full speed may lose steps, so a turn ramps over this part of a quarter.
constexpr int ramps_per_quarter = 16;

/// The keys that `motors` sets for all, and a face's table for one, then `more`.
Keys motor_keys(const Keys& more) {
    Keys keys{"driver",         "steps",     "step_delay_us",   "ramp_steps",
              "start_delay_us", "direction", "overshoot_steps", "shortest_step_us"};
    keys.insert(keys.end(), more.begin(), more.end());
    return keys;
}

Time read_microseconds(const Setting& setting, Time fallback, double least) {
    return setting.exists() ? from_seconds(setting.number(least, longest_delay_us) / 1e6)
                            : fallback;
}

Driver read_driver(const Setting& setting) {
    const std::vector<Driver> all = drivers();
    Keys names;
    for (const Driver& driver : all) {
        names.emplace_back(driver.name);
    }
    return all[setting.exists() ? setting.choice(names) : 0];
}

MotorSettings read_motor(const Section& common, const Section& own) {
    const auto key = [&](const std::string& name) {
        return own[name].exists() ? own[name] : common[name];
    };
    MotorSettings motor;
    motor.driver = read_driver(key("driver"));
    motor.steps = key("steps").integer_or(motor.steps, 4, 100'000);
    motor.step_delay = read_microseconds(key("step_delay_us"), motor.step_delay, 20);
    motor.ramp_steps = key("ramp_steps").integer_or(motor.steps / ramps_per_quarter, 0, 100'000);
    const Time start = read_microseconds(
        key("start_delay_us"), std::max(2 * motor.step_delay, motor.driver.shortest_start),
        static_cast<double>(motor.step_delay.count()) / 1000);
    motor.start_delay = motor.ramp_steps > 0 ? start : motor.step_delay;
    if (key("direction").exists() && key("direction").choice({"normal", "reversed"}) == 1) {
        motor.clockwise = -1;
    }
    motor.overshoot = key("overshoot_steps").integer_or(0, 0, motor.steps / 4);
    motor.shortest_step = read_microseconds(key("shortest_step_us"), motor.driver.shortest_step, 1);
    return motor;
}

} // namespace

Settings read_settings(const Setting& setting, LineClaims& claims) {
    const Section common = setting.table(
        motor_keys({"opposite_together", "rest_ms", "enable_line", "U", "R", "F", "D", "L", "B"}));
    Settings settings;
    settings.opposite_together = common["opposite_together"].flag_or(true);
    settings.rest = from_seconds(common["rest_ms"].number_or(2, 0, 1000) / 1000);

    for (const Face face : all_faces) {
        const Setting table = common[{letter(face)}];
        if (table.is_off()) {
            continue;
        }
        const Section own = table.table(motor_keys({"lines"}));
        MotorSettings motor = read_motor(common, own);
        motor.first_line = settings.lines.size();
        for (const Setting& line :
             own["lines"].list(motor.driver.least_lines, motor.driver.most_lines)) {
            settings.lines.push_back(claims.claim(line));
            ++motor.line_count;
        }
        settings.all_off = motor.within(settings.all_off, motor.driver.rest);
        settings.motors.emplace(face, motor);
    }
    if (settings.motors.empty()) {
        setting.refuse("needs a table for each face with a motor, such as [motors.U]");
    }
    if (!common["enable_line"].is_off()) {
        settings.shared_enable = Levels{1} << settings.lines.size();
        settings.all_off |= settings.shared_enable;
        settings.lines.push_back(claims.claim(common["enable_line"]));
    }
    return settings;
}

} // namespace cubist::robot::six_motor
