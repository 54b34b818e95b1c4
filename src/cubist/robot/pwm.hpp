#pragma once

// The kernel's PWM interface, in /sys/class/pwm.

#include "cubist/robot/clock.hpp"

#include <filesystem>
#include <memory>

namespace cubist::robot {

/// A line that is high for a part of each period.
class PwmOutput {
public:
    virtual ~PwmOutput() = default;

    /// How long it is high. With 0 there are no pulses, and a servo goes limp. Throws
    /// `DeviceError`.
    virtual void set(Time pulse) = 0;
    /// The same for a process that is dying: a signal handler on any thread may call it.
    virtual void set_in_emergency(Time /*pulse*/) noexcept {}
};

struct PwmChannel {
    /// A folder such as /sys/class/pwm/pwmchip0.
    std::filesystem::path chip;
    int number = 0;
};

/// For this process alone. It has no pulses at first, nor once it is destroyed.
/// Throws `DeviceError`.
std::unique_ptr<PwmOutput> open_pwm(const PwmChannel& channel, Time period);

} // namespace cubist::robot
