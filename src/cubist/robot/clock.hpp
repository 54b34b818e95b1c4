#pragma once

#include <chrono>
#include <optional>

namespace cubist::robot {

/// Since a clock was made.
using Time = std::chrono::nanoseconds;

constexpr double seconds_in(Time time) { return std::chrono::duration<double>(time).count(); }
constexpr Time from_seconds(double seconds) {
    return std::chrono::round<Time>(std::chrono::duration<double>(seconds));
}

class Clock {
public:
    virtual ~Clock() = default;

    virtual Time now() const = 0;
    /// Returns at once if the deadline has passed. A signal does not cut it short.
    virtual void sleep_until(Time deadline) = 0;
    void sleep_for(Time span) { sleep_until(now() + span); }
};

class RealClock : public Clock {
public:
    RealClock();

    Time now() const override;
    void sleep_until(Time deadline) override;

private:
    Time origin_;
};

/// Time that passes only in sleep.
class VirtualClock : public Clock {
public:
    /// With a `pace`, sleep takes real time too: 1 is the machine's own speed, and 2 is twice that.
    explicit VirtualClock(std::optional<double> pace = {}) : pace_(pace) {}

    Time now() const override { return now_; }
    void sleep_until(Time deadline) override;

private:
    std::optional<double> pace_;
    Time now_{};
    RealClock real_;
    Time real_deadline_{};
};

} // namespace cubist::robot
