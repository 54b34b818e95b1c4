#pragma once

#include "cubist/robot/clock.hpp"
#include "cubist/robot/gpio.hpp"
#include "cubist/robot/pwm.hpp"

namespace cubist::robot {

/// A record of one-bit signals, for a waveform viewer.
class Trace {
public:
    /// Gives the signal's number. `name` has no spaces.
    int add_signal(std::string name, bool level);
    /// Calls may come in any order of time, as long as each signal's own are in order.
    void set(int signal, Time time, bool level);

    /// Lines that work as `outputs` do, and are recorded as `gpio<N>`. The trace and the clock must
    /// outlive them.
    std::unique_ptr<OutputLines> tap(std::unique_ptr<OutputLines> outputs,
                                     const std::vector<int>& lines, Levels rest,
                                     const Clock& clock);

    /// The same for the pulses on one line.
    std::unique_ptr<PwmOutput> tap(std::unique_ptr<PwmOutput> output, int line, Time period,
                                   const Clock& clock);

    /// A Value Change Dump, in microseconds.
    std::string vcd() const;

private:
    struct Signal {
        std::string name;
        bool first = false;
        bool last = false;
    };
    struct Change {
        Time time;
        int signal;
        bool level;
    };

    std::vector<Signal> signals_;
    std::vector<Change> changes_;
};

} // namespace cubist::robot
