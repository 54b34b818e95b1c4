#pragma once

#include "cubist/robot/kinds.hpp"
#include "cubist/robot/six_motor/motor.hpp"

namespace cubist::robot::six_motor {

struct MotorSettings {
    Driver driver = four_wire_driver();
    /// Where its lines start among those of the rig, and how many it has.
    std::size_t first_line = 0;
    std::size_t line_count = 0;
    /// In a quarter turn.
    int steps = 1024;
    Time step_delay = std::chrono::milliseconds(1);
    /// The steps from `start_delay` to `step_delay`, and as many back.
    int ramp_steps = 0;
    Time start_delay = step_delay;
    /// 1 if forwards is clockwise, else -1.
    int clockwise = 1;
    int overshoot = 0;
    /// For the simulator.
    Time shortest_step{};

    /// Its own lines' levels, out of the rig's, and the reverse.
    Levels own(Levels all) const { return all >> first_line & ((Levels{1} << line_count) - 1); }
    Levels within(Levels all, Levels levels) const {
        return all ^ own(all ^ (levels << first_line)) << first_line;
    }
};

struct Settings {
    /// A face without a motor is left out.
    std::map<Face, MotorSettings> motors;
    bool opposite_together = true;
    /// With the coils off after each move, for the cube to snap into line.
    Time rest{};
    /// Every GPIO line, and their levels with all coils off.
    std::vector<int> lines;
    Levels all_off = 0;
    /// The bit of an ENABLE line that all boards share, or 0.
    Levels shared_enable = 0;
};

Settings read_settings(const Setting& setting, LineClaims& claims);

} // namespace cubist::robot::six_motor
